#ifndef FOLD_CHECKS_BUGCHECKS_H
#define FOLD_CHECKS_BUGCHECKS_H

#include "Checks/UnitState.h"

namespace fold {

// Each looks at the operator that the path leads to.

/// `fold-suspicious-constant`. Also has the unit remember each constant.
std::optional<Suspicion> checkConstant(Path At, UnitState &U);

/// `fold-divide-before-multiply` and `fold-truncated-quotient`.
std::optional<Suspicion> checkTruncation(Path At, bool IsInstantiated,
                                         UnitState &U);

/// `fold-erased-operand`, for code as it is written.
std::optional<Suspicion> checkErasure(Path At, UnitState &U);

} // namespace fold

#endif
