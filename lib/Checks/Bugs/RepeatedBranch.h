// The part of `fold-constant-condition` that finds an `else if` which repeats
// the test of an earlier branch. See `repeatsEarlierBranch`.

#ifndef FOLD_CHECKS_BUGS_REPEATEDBRANCH_H
#define FOLD_CHECKS_BUGS_REPEATEDBRANCH_H

#include "Checks/Wording.h"

namespace fold {

/// Why the test at \p At, in the condition of an `else if`, is never true.
std::optional<Complaint> repeatsEarlierBranch(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
