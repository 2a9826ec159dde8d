// Whether an expression that the engine does not look into may be dropped,
// moved or merged with an equal one. The entry points are `isPure` and, for a
// leaf of a term, `traitsOf`.

#ifndef FOLD_AST_PURITY_H
#define FOLD_AST_PURITY_H

#include "Algebra/Term.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// What the engine must know about an expression that it does not look into.
Traits traitsOf(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether evaluating \p E, and reading it if it is an lvalue, does nothing but
/// give a value, and the same one each time.
bool isPure(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether \p S, which is no binary operator, may compile to nothing, so that a
/// sum around it can fuse with a product in it.
bool mayPassOnProduct(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether the value of \p S depends on where it stands, as that of
/// `__COUNTER__`, `__LINE__` or `__builtin_LINE()` does.
bool dependsOnPosition(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether \p E is `volatile`. Clang drops that word from an anonymous struct
/// or union, but GCC obeys it.
bool isVolatile(const clang::Expr &E);

} // namespace fold

#endif
