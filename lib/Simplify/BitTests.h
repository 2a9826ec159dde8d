// Treats a test of some bits of a word as a pair of a mask and a value, however
// it is written. `mergeBitTests` joins two of them, and `simplifyBitTest`
// shortens one.

#ifndef FOLD_SIMPLIFY_BITTESTS_H
#define FOLD_SIMPLIFY_BITTESTS_H

#include "Simplify/Candidates.h"

namespace fold {

/// One test that equals `A && B` or `A || B`, as \p Chain says; or null.
Term mergeBitTests(Term A, Term B, Op Chain, TermPool &Pool);

/// Drops a `~` or `^` from a bit test, and turns `x & 4 ? 4 : 0` into `x & 4`.
void simplifyBitTest(Candidates &Out);

} // namespace fold

#endif
