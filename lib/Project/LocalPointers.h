// Remembers which local pointers have been given the address of a local object.
// A fix for a whole function may write to that object by name, or not at all.

#ifndef FOLD_PROJECT_LOCALPOINTERS_H
#define FOLD_PROJECT_LOCALPOINTERS_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseSet.h"

namespace fold {

class LocalPointers {
public:
  /// Records that \p Variable is initialised with, or assigned, \p Value.
  void note(const clang::Decl *Variable, const clang::Expr *Value);

  /// Whether \p Target is a local object, or is reached through such a pointer.
  bool mayBeLocal(const clang::Expr &Target) const;

private:
  bool mayPointToLocal(const clang::Expr &Pointer) const;

  llvm::DenseSet<const clang::Decl *> Pointers;
};

} // namespace fold

#endif
