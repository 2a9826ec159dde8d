#ifndef FOLD_LIFT_TRACKEDLOCALS_H
#define FOLD_LIFT_TRACKEDLOCALS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"

namespace fold {

/// An assignment, an increment or a decrement of a named variable.
struct Write {
  const clang::VarDecl *Target = nullptr;
  /// The right side of a plain assignment.
  const clang::Expr *Assigned = nullptr;
  /// 1 if it can only raise the variable, -1 if only lower it, otherwise 0.
  int Direction = 0;
};

std::optional<Write> writeOf(const clang::Stmt &S,
                             const clang::ASTContext &Context);

/// The local integers of one function whose every change can be seen: each is a
/// statement of its own, and nothing else has their address.
class TrackedLocals {
public:
  struct Usage {
    unsigned Reads = 0;
    bool Rises = false;
    bool Falls = false;
    bool Escapes = false;
  };

  TrackedLocals(const clang::Decl &Function, const clang::ASTContext &Context);

  /// Null unless \p D is such a variable. None is, in a function whose control
  /// flow could differ in another configuration.
  const Usage *find(const clang::Decl *D) const;

private:
  llvm::DenseMap<const clang::VarDecl *, Usage> ByVariable;
};

} // namespace fold

#endif
