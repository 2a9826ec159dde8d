// The conditions that the text around an expression puts on it, found without a
// control-flow graph. They are hints and no facts: a write may lie in between.

#ifndef FOLD_AST_GUARDS_H
#define FOLD_AST_GUARDS_H

#include "AST/Ancestors.h"

namespace fold {

struct Guard {
  const clang::Expr *Condition;
  /// The value that the condition has on the way to the expression.
  bool Holds;
};

/// The tests of the statements and operators around \p At, and of the early
/// exits shortly before it, nearest first. `&&`, `||` and `!` are taken apart
/// where that loses nothing.
llvm::SmallVector<Guard> guardsOf(Ancestors At);

/// Whether only the truth of the expression at \p At is used.
bool isTested(Ancestors At);

/// Whether \p S is, or is a block that ends in, a jump.
bool endsInJump(const clang::Stmt *S);

} // namespace fold

#endif
