// Passes down the mask of the bits that an operation looks at, and drops what
// cannot change them: `(a + 64u) & 12u` is `a & 12u`. The entry point is
// `dropUndemandedBits`.

#ifndef FOLD_SIMPLIFY_DEMANDEDBITS_H
#define FOLD_SIMPLIFY_DEMANDEDBITS_H

#include "Simplify/Candidates.h"

namespace fold {

void dropUndemandedBits(Candidates &Out);

/// Whether \p T converts an integer to a narrower one.
bool isNarrowing(Term T);

} // namespace fold

#endif
