#ifndef FOLD_CHECKS_BUGS_BUGCHECKS_H
#define FOLD_CHECKS_BUGS_BUGCHECKS_H

#include "Checks/CheckContext.h"

namespace fold {

// Each looks at the operator that the path leads to.

/// `fold-suspicious-constant`. Also has the unit remember each constant.
std::optional<Suspicion> checkConstant(Ancestors At, CheckContext &Ctx);

/// `fold-divide-before-multiply` and `fold-truncated-quotient`.
std::optional<Suspicion> checkTruncation(Ancestors At, bool IsInstantiated,
                                         CheckContext &Ctx);

/// `fold-erased-operand`, for code as it is written.
std::optional<Suspicion> checkErasure(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
