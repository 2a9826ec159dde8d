// Integer types whose sign the target decides, although the code names no
// typedef that shows it.

#ifndef FOLD_AST_TARGETSIGNS_H
#define FOLD_AST_TARGETSIGNS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Whether a macro, a constant or the target has a say in a value of
/// \p Enumeration. One that is too large for `int` changes the type of them
/// all.
bool hasOpenValues(const clang::EnumDecl &Enumeration);

/// Whether the common type of \p Types has a sign that depends on the target,
/// as that of `long` and `unsigned` does, or that of `wchar_t` and `int`.
bool mixesSigns(llvm::ArrayRef<clang::QualType> Types,
                const clang::ASTContext &Context);

/// Whether \p T is `wchar_t`, or a typedef of the library whose sign the
/// standards leave open, such as `clock_t`.
bool hasSignOfLibrary(clang::QualType T);

/// In C, `L'0'` has the type of `wchar_t`, but not its name.
bool isWideLiteralOfC(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether the target decides the sign of \p E once it is promoted:
/// `hasSignOfLibrary` holds for it, or it is an enumeration without a fixed
/// type, or a limit such as `WCHAR_MAX`.
bool promotesByTarget(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether the operator or literal \p E may get another type in a way that its
/// own type does not show: its sign may change, or the width of an operand. The
/// library's own constants, such as `ULONG_MAX`, do not count.
bool isRetypedByTarget(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether a literal or a call in a macro of the library has a say in the type
/// of \p E. Another library may give it another sign or rank, as `WCHAR_MAX`
/// and `INT32_C(1)` have on bare ARM.
bool isTypedByLibraryMacro(const clang::Expr &E,
                           const clang::ASTContext &Context);

} // namespace fold

#endif
