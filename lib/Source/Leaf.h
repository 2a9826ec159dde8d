#ifndef FOLD_SOURCE_LEAF_H
#define FOLD_SOURCE_LEAF_H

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

/// `__COUNTER__`, `__LINE__` and `__builtin_LINE()`.
bool dependsOnPosition(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether \p A and \p B have the same structure, whatever macros spell them.
bool isSameTree(const clang::Expr &A, const clang::Expr &B,
                const clang::ASTContext &Context);

bool containsMacro(const clang::Expr &E);

/// Calls \p Matches on \p S and all below it, parents first, until it holds.
/// Needs no stack, however deep the tree.
bool anyBelow(const clang::Stmt &S,
              llvm::function_ref<bool(const clang::Stmt &)> Matches);

/// The value that the scalar \p E has in this build, if it is a constant.
/// \p AtCompileTime is what `std::is_constant_evaluated()` gives in it.
std::optional<Scalar> presentValueOf(const clang::Expr &E,
                                     const clang::ASTContext &Context,
                                     bool AtCompileTime = false);

} // namespace fold

#endif
