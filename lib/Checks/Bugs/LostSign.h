// The part of `fold-constant-condition` that finds a test for a negative number
// on a value that has just lost its sign. See `testsLostSign`.

#ifndef FOLD_CHECKS_BUGS_LOSTSIGN_H
#define FOLD_CHECKS_BUGS_LOSTSIGN_H

#include "Checks/Wording.h"

namespace fold {

/// Why the comparison at \p At misses the negative number that it is there for.
/// An unsigned value that never had a sign is only tested needlessly.
std::optional<Complaint> testsLostSign(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
