#ifndef FOLD_AST_WALK_H
#define FOLD_AST_WALK_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Calls \p Matches on \p S and all below it, parents first, until it holds.
/// Needs no stack, however deep the tree.
bool anyBelow(const clang::Stmt &S,
              llvm::function_ref<bool(const clang::Stmt &)> Matches);

/// Whether \p A and \p B have the same structure, whatever macros spell them.
bool isSameTree(const clang::Expr &A, const clang::Expr &B,
                const clang::ASTContext &Context);

bool containsMacro(const clang::Expr &E);

} // namespace fold

#endif
