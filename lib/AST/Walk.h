// Searches and comparisons of subtrees. `anyBelow` is the walk to use wherever
// the input decides how deep the tree is.

#ifndef FOLD_AST_WALK_H
#define FOLD_AST_WALK_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Calls \p Matches on \p S and all below it, parents first, until it holds.
/// It does not recurse, so a deep tree cannot overflow the stack.
bool anyBelow(const clang::Stmt &S,
              llvm::function_ref<bool(const clang::Stmt &)> Matches);

/// Whether \p A and \p B have the same structure, whatever macros spell them.
bool isSameTree(const clang::Expr &A, const clang::Expr &B,
                const clang::ASTContext &Context);

/// Whether any part of \p E comes from a macro.
bool containsMacro(const clang::Expr &E);

} // namespace fold

#endif
