#ifndef FOLD_CHECKS_DEADCODE_H
#define FOLD_CHECKS_DEADCODE_H

#include "Checks/UnitState.h"

namespace fold {

/// Whether this build seems never to evaluate the expression at \p At.
bool isNeverEvaluated(Path At, UnitState &U);

} // namespace fold

#endif
