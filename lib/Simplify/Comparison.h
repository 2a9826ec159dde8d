#ifndef FOLD_SIMPLIFY_COMPARISON_H
#define FOLD_SIMPLIFY_COMPARISON_H

#include "Simplify/Prover.h"

namespace fold {

/// A cheaper form of the integer comparison \p T, from which common terms and
/// factors are gone, or null.
Term rebuildComparison(Term T, Prover &Here);

} // namespace fold

#endif
