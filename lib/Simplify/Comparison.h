// The procedure that simplifies a comparison of integers by working on the
// difference of its sides. The entry point is `rebuildComparison`.

#ifndef FOLD_SIMPLIFY_COMPARISON_H
#define FOLD_SIMPLIFY_COMPARISON_H

#include "Simplify/Candidates.h"

namespace fold {

/// Offers forms of an integer comparison from which common terms, common
/// factors and low digits are gone.
void rebuildComparison(Candidates &Out);

/// `1u << s == 64u` is `s == 6`. The subject may be any term.
void solveForShiftCount(Candidates &Out);

/// `Difference op 0`, made of the parts of the test \p Model; or null. Whether
/// it is defined is for the caller to show.
Term writeComparison(Op Kind, const Polynomial &Difference, Term Model,
                     Prover &Here);

} // namespace fold

#endif
