// Simplifies sums of bitwise formulas, such as `(x | y) - (x & ~y)`. Such a sum
// is fixed by its values where each variable is one bit. The entry point is
// `simplifyMixedBits`.

#ifndef FOLD_SIMPLIFY_MIXEDBITS_H
#define FOLD_SIMPLIFY_MIXEDBITS_H

#include "Simplify/Candidates.h"

namespace fold {

/// Offers the subject with one bitwise formula, or none, in place of several.
void simplifyMixedBits(Candidates &Out);

} // namespace fold

#endif
