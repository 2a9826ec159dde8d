// Searches and comparisons of subtrees. `anyBelow` is the walk to use wherever
// the input decides how deep the tree is.

#ifndef FOLD_AST_WALK_H
#define FOLD_AST_WALK_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Clang's tree is not quite one: `co_await x` and `[0 ... 9] = x` lead to `x`
/// on several paths. A walk that enters each node for which this holds only
/// once cannot take exponential time.
bool mayShareOperands(const clang::Stmt &S);

/// Whether \p List uses one compound expression for several elements.
bool repeatsElement(const clang::InitListExpr &List);

enum class WalkOn : uint8_t { IntoOperands, PastOperands, Stop };

/// Visits \p S and what is below it, parents first. Returns whether it was
/// stopped.
bool walkBelow(const clang::Stmt &S,
               llvm::function_ref<WalkOn(const clang::Stmt &)> Visit);

/// Calls \p Matches on \p S and all below it, parents first, until it holds.
/// It does not recurse, so a deep tree cannot overflow the stack.
bool anyBelow(const clang::Stmt &S,
              llvm::function_ref<bool(const clang::Stmt &)> Matches);

/// Whether \p A and \p B have the same structure, whatever macros spell them.
bool isSameTree(const clang::Expr &A, const clang::Expr &B,
                const clang::ASTContext &Context);

/// Adds to \p ID what `isSameTree` compares.
void addStructure(const clang::Expr &E, llvm::FoldingSetNodeID &ID,
                  const clang::ASTContext &Context);

/// The variable, function, enumerator or member that \p S names, or null.
const clang::ValueDecl *declarationNamedBy(const clang::Stmt &S);

/// Whether any part of \p Code comes from a macro.
bool containsMacro(const clang::Stmt &Code);

} // namespace fold

#endif
