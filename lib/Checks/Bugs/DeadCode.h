// Tells code that this build skips, where a bug check has nothing to report.
// The entry point is `isNeverEvaluated`.

#ifndef FOLD_CHECKS_BUGS_DEADCODE_H
#define FOLD_CHECKS_BUGS_DEADCODE_H

#include "Checks/CheckContext.h"

namespace fold {

/// Whether this build seems never to evaluate the expression at \p At.
bool isNeverEvaluated(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
