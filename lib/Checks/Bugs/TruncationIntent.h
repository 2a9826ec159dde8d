// The signs that a truncating division is deliberate, and the evidence that it
// is a mistake. `levelOfTruncation` weighs them.

#ifndef FOLD_CHECKS_BUGS_TRUNCATIONINTENT_H
#define FOLD_CHECKS_BUGS_TRUNCATIONINTENT_H

#include "Checks/Bugs/LiftedQuotient.h"

namespace fold {

/// The lowest level that shows a quotient; nothing if its truncation is meant.
std::optional<Level> levelOfTruncation(LiftedQuotient &M);

} // namespace fold

#endif
