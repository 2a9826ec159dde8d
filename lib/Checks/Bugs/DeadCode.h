#ifndef FOLD_CHECKS_BUGS_DEADCODE_H
#define FOLD_CHECKS_BUGS_DEADCODE_H

#include "Checks/CheckContext.h"

namespace fold {

/// Whether this build seems never to evaluate the expression at \p At.
bool isNeverEvaluated(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
