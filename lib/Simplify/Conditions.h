// The procedure for conditions. It looks at a whole chain of `&&` or `||`, in
// any order, and at any other formula over tests. `simplifyFormula` offers
// shorter forms, and `decideCondition` says whether a condition is constant.

#ifndef FOLD_SIMPLIFY_CONDITIONS_H
#define FOLD_SIMPLIFY_CONDITIONS_H

#include "Simplify/Candidates.h"

namespace fold {

/// The subject is an integer or a `bool` without effects.
void simplifyFormula(Candidates &Out);

/// The value of the `bool` term \p T wherever it is defined, if it has only
/// one. This is slower than `Prover::decide`, and finds more.
std::optional<bool> decideCondition(Term T, Prover &Here);

} // namespace fold

#endif
