#ifndef FOLD_CHECKS_REPAIR_H
#define FOLD_CHECKS_REPAIR_H

#include "Checks/Measure.h"

namespace fold {

/// Advice on how to keep what a quotient loses. It has a suggestion, which
/// compiles and overflows nowhere anew, if \p CanEdit and the text allows one.
std::optional<Note> suggestRepair(Measure &M, bool CanEdit);

} // namespace fold

#endif
