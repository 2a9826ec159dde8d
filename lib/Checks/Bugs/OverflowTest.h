// The rule of `fold-erased-operand` about tests such as `n + 100 < n`, which
// rely on the overflow that they look for. See `reliesOnOverflow`.

#ifndef FOLD_CHECKS_BUGS_OVERFLOWTEST_H
#define FOLD_CHECKS_BUGS_OVERFLOWTEST_H

#include "Checks/Wording.h"

namespace fold {

/// Why the compiler may remove the comparison at \p At.
std::optional<Complaint> reliesOnOverflow(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
