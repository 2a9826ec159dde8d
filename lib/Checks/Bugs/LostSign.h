// The rule of `fold-constant-condition` for an error code that is kept in an
// unsigned variable, so that the test for it never holds.

#ifndef FOLD_CHECKS_BUGS_LOSTSIGN_H
#define FOLD_CHECKS_BUGS_LOSTSIGN_H

#include "Checks/Wording.h"

namespace fold {

/// \p At is a comparison: `n < 0` after an unsigned `n` got the signed result
/// of a call, or `c == -1` for an unsigned `c` that is narrower than `int`.
std::optional<Complaint> testsLostSign(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
