// The signs that each number in an expression means something, so that merging
// them would lose that: units, counts, rounding. See `numbersHaveMeaning`.

#ifndef FOLD_CHECKS_FOLD_QUANTITIES_H
#define FOLD_CHECKS_FOLD_QUANTITIES_H

#include "Checks/Fold/Candidate.h"

namespace fold {

/// Whether one of those signs holds for the numbers that \p At would change.
bool numbersHaveMeaning(const Candidate &At);

} // namespace fold

#endif
