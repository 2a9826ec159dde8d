// `no-overflow` excuses an overflow, but `n & -n` wraps on purpose. Where
// `wrapsOnPurpose` finds such an idiom, wrapping arithmetic keeps its meaning.

#ifndef FOLD_ALGEBRA_BITIDIOMS_H
#define FOLD_ALGEBRA_BITIDIOMS_H

#include "Algebra/Claim.h"

namespace fold {

/// Whether \p T negates or complements a number of a type that wraps, or uses
/// the borrow of a subtraction as a mask, as in `n & (n - 1)` and `(n - 1) >>
/// 31`.
bool wrapsOnPurpose(Term T, const Semantics &Dialect);

/// The same for the original term and the facts of \p C.
bool wrapsOnPurpose(const Claim &C, const Semantics &Dialect);

/// Whether \p After may wrap where \p Before does not, and no longer shows it,
/// as `n - 5u` does for `n + ~4u`. Under `no-overflow`, the next run would be
/// misled.
bool hidesWrapping(Term Before, Term After, const Semantics &Dialect);

} // namespace fold

#endif
