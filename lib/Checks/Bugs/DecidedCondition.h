// The part of `fold-constant-condition` that needs the facts of a function: a
// test that earlier code has already decided. See `decidedByFacts`.

#ifndef FOLD_CHECKS_BUGS_DECIDEDCONDITION_H
#define FOLD_CHECKS_BUGS_DECIDEDCONDITION_H

#include "Checks/Wording.h"

namespace fold {

/// Why the comparison at \p At keeps some code from ever running.
std::optional<Complaint> decidedByFacts(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
