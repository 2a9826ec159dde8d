// The procedure that simplifies a comparison of integers by working on the
// difference of its sides. The entry point is `rebuildComparison`.

#ifndef FOLD_SIMPLIFY_COMPARISON_H
#define FOLD_SIMPLIFY_COMPARISON_H

#include "Simplify/Prover.h"

namespace fold {

/// A cheaper form of the integer comparison \p T, from which common terms and
/// factors are gone, or null.
Term rebuildComparison(Term T, Prover &Here);

} // namespace fold

#endif
