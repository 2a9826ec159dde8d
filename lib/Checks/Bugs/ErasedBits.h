// The rules of `fold-erased-operand` about bits: a mask, a shift or a cast that
// leaves nothing of an operand, and bytes that are joined wrongly.

#ifndef FOLD_CHECKS_BUGS_ERASEDBITS_H
#define FOLD_CHECKS_BUGS_ERASEDBITS_H

#include "Checks/Wording.h"

namespace fold {

/// Why the binary operator at \p At loses an operand's bits.
std::optional<Complaint> erasesBits(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
