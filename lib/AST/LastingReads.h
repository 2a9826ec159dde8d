// Picks one read of each local variable that fixes must keep, so that no
// combination of them leaves the variable unused. See `LastingReads::of`.

#ifndef FOLD_AST_LASTINGREADS_H
#define FOLD_AST_LASTINGREADS_H

#include "AST/Conditionals.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace fold {

class LastingReads {
public:
  explicit LastingReads(Conditionals &Branches) : Branches(Branches) {}

  /// The read to keep. Where there is a choice, it lies outside all arithmetic,
  /// where no fix could remove it. Null if only macros, or code that an `#if`
  /// chooses, read \p Variable.
  const clang::DeclRefExpr *of(const clang::VarDecl &Variable);

private:
  void scan(const clang::Stmt &Code, bool EntersArithmetic);

  Conditionals &Branches;
  llvm::DenseSet<const clang::Decl *> ScannedFunctions;
  llvm::DenseMap<const clang::Decl *, const clang::DeclRefExpr *> ByVariable;
};

} // namespace fold

#endif
