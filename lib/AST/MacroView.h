// How far the engine looks into macros. A fix must hold when a macro changes,
// whereas a bug check wants the values of this build. `isVisible` answers for
// one token, and the other functions build on it.

#ifndef FOLD_AST_MACROVIEW_H
#define FOLD_AST_MACROVIEW_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// How much of what the compiler sees is taken at face value.
enum class MacroView : uint8_t {
  /// Only operators and literals that stand in the file: what a fix may touch.
  Written,
  /// Also those in the arguments of macros, such as the condition of `assert`.
  Arguments,
  /// Everything, with the values that names have in this build.
  Present,
};

/// Whether \p Token is taken at face value in the view \p Through.
bool isVisible(clang::SourceLocation Token, MacroView Through,
               const clang::SourceManager &Sources);

/// Whether \p S only passes on the value of its operand, as parentheses and the
/// implicit conversions between numbers do.
bool isTransparent(const clang::Stmt &S, MacroView Through,
                   const clang::SourceManager &Sources);

/// \p E without the transparent nodes at its top.
const clang::Expr *peel(const clang::Expr *E, MacroView Through,
                        const clang::SourceManager &Sources);

/// The literal that \p E consists of, with or without a sign, or null. `-1u` is
/// not one, because the negation wraps around.
const clang::Expr *literalOf(const clang::Expr &E, MacroView Through,
                             const clang::SourceManager &Sources);

/// Whether \p Matches holds for a place in the definition of some macro that
/// makes \p Token or passes it on.
bool anyMacroBehind(clang::SourceLocation Token,
                    const clang::SourceManager &Sources,
                    llvm::function_ref<bool(clang::SourceLocation)> Matches);

/// Whether a macro of a system header or of the compiler makes \p Token or
/// passes it on.
bool isFromLibraryMacro(clang::SourceLocation Token,
                        const clang::SourceManager &Sources);

} // namespace fold

#endif
