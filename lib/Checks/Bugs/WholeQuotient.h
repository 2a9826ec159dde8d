// The signs that a quotient is wanted as a whole number: a margin, a bucket, a
// digit, or a value that was scaled down to fit. See `isMeantToBeWhole`.

#ifndef FOLD_CHECKS_BUGS_WHOLEQUOTIENT_H
#define FOLD_CHECKS_BUGS_WHOLEQUOTIENT_H

#include "Checks/Bugs/LiftedQuotient.h"

namespace fold {

/// Whether \p M, which is scaled in integers, shows one of those signs. They
/// are weaker than evidence of a mistake.
bool isMeantToBeWhole(LiftedQuotient &M);

/// Whether \p M is stored in a floating variable that only ever goes back to
/// integers.
bool returnsToIntegers(LiftedQuotient &M);

/// Whether \p N is 10, 100, 1000 and so on, and at least \p Least.
bool isPowerOfTen(std::optional<Integer> N, int64_t Least);

/// What a ratio is measured in: 100, 1000 and so on, or 255, 1023 and so on.
bool isFullScale(std::optional<Integer> N);

} // namespace fold

#endif
