// Judges a finished rewrite by running both of its sides, with none of the
// simplifier's code. The entry point is `findCounterexample`.

#ifndef FOLD_VALIDATE_REFINEMENT_H
#define FOLD_VALIDATE_REFINEMENT_H

#include "Algebra/Claim.h"
#include "Validate/Counterexample.h"

namespace fold {

/// How hard to look. The default is cheap enough for every fix.
struct Effort {
  unsigned Samples = 100;
  /// If the variables have at most this many bits together, every input is
  /// tried in place of the samples.
  unsigned ExhaustiveBits = 8;
};

/// An input that disproves \p C. Finding none is a proof only if the search was
/// exhaustive. The same claim always gets the same inputs.
///
/// Only the assumptions that \p C names count, whatever \p Dialect assumes.
/// The result refers to \p Dialect, which must outlive it.
std::optional<Input> findCounterexample(const Claim &C,
                                        const Semantics &Dialect,
                                        Effort HowHard = {});

} // namespace fold

#endif
