// The rules of `fold-overflow` that have files of their own. Each looks at the
// operator at `At`, and proposes an edit only if `CanEdit`.

#ifndef FOLD_CHECKS_BUGS_OVERFLOWRULES_H
#define FOLD_CHECKS_BUGS_OVERFLOWRULES_H

#include "Checks/Wording.h"

namespace fold {

/// A product that overflows before it is widened or divided.
std::optional<Complaint> overflowingProduct(Ancestors At, bool CanEdit,
                                            CheckContext &Ctx);

/// A shift by the width of its type or more, or into the sign of a value that
/// is then widened.
std::optional<Complaint> overflowingShift(Ancestors At, bool CanEdit,
                                          CheckContext &Ctx);

} // namespace fold

#endif
