// The note that says how to keep the fraction that a division loses. The entry
// point is `suggestRepair`.

#ifndef FOLD_CHECKS_BUGS_TRUNCATIONREPAIR_H
#define FOLD_CHECKS_BUGS_TRUNCATIONREPAIR_H

#include "Checks/Bugs/LiftedQuotient.h"

namespace fold {

/// Advice on how to keep what a quotient loses. It has a suggestion, which
/// compiles and overflows nowhere anew, if \p CanEdit and the text allows one.
std::optional<Note> suggestRepair(LiftedQuotient &M, bool CanEdit);

} // namespace fold

#endif
