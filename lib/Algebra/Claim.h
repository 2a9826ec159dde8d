// A `Claim` states that one term may take the place of another. The simplifier
// makes claims, and lib/Validate judges them without knowing how they arose.

#ifndef FOLD_ALGEBRA_CLAIM_H
#define FOLD_ALGEBRA_CLAIM_H

#include "Algebra/Term.h"

namespace fold {

/// Wherever `Before` is defined, the facts hold and the assumptions are met,
/// `After` is defined and has the same value.
struct Claim {
  Term Before = nullptr;
  /// If its type is not that of `Before`, it counts as converted to that type.
  Term After = nullptr;
  llvm::SmallVector<Fact> Facts;
  /// What the user has promised. The liberties that the compiler's own options
  /// grant are part of the `Semantics` instead.
  Assumptions Assumed;
};

} // namespace fold

#endif
