// Guesses from tokens alone which names a declaration introduces. Text that an
// `#if` skips has no syntax tree, so this is all that there is to go by. The
// guess errs on the side of too many names.

#ifndef FOLD_AST_DECLARATORS_H
#define FOLD_AST_DECLARATORS_H

#include "AST/TypeNames.h"

namespace fold {

struct Declarator {
  /// All operators and conversions go by the name `operator`.
  llvm::StringRef Name;
  /// It stands in the parentheses of a function or a statement, and so is known
  /// only in the block that follows.
  bool IsParameter;
};

/// The names that \p Clause may declare. It is a declaration or a statement, up
/// to the next semicolon or brace, or else the body of a macro.
llvm::SmallVector<Declarator> declaratorsIn(llvm::ArrayRef<RawToken> Clause,
                                            UserMacros &Macros,
                                            TypeNames &Types,
                                            const clang::ASTContext &Context);

} // namespace fold

#endif
