// The procedure for sums of quotients and remainders of one number, such as
// `n / 2 + (n + 1) / 2`. The entry point is `simplifyDigits`. The laws of a
// single division are in Division.h, and those of comparisons in Comparison.h.

#ifndef FOLD_SIMPLIFY_DIGITS_H
#define FOLD_SIMPLIFY_DIGITS_H

#include "Simplify/Candidates.h"

namespace fold {

/// The subject is an integer, and no `bool`.
void simplifyDigits(Candidates &Out);

} // namespace fold

#endif
