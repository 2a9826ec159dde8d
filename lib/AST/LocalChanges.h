// What one function does to its variables anywhere in its body. An example
// input in a message must respect that; see `LocalChanges`.

#ifndef FOLD_AST_LOCALCHANGES_H
#define FOLD_AST_LOCALCHANGES_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseSet.h"

namespace fold {

struct LocalChanges {
  explicit LocalChanges(const clang::Stmt &Body);

  /// Those that are named other than to be read.
  llvm::DenseSet<const clang::Decl *> Changed;
  /// Those whose address is taken, so that other code may set them.
  llvm::DenseSet<const clang::Decl *> Lent;
  /// Those that are kept within limits, by `if (n > most) n = most;` or by a
  /// value such as `min(n, most)`. Members count too.
  llvm::DenseSet<const clang::Decl *> Clamped;
};

/// The variable or the member that \p E names, or null.
const clang::ValueDecl *declarationOf(const clang::Expr &E);

} // namespace fold

#endif
