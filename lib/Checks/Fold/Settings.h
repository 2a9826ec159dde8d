// The signs that a neutral number, such as the 1 of `size * 1`, is one value of
// a setting: a scale, a weight or an offset. See `isSettingOfOperand`.

#ifndef FOLD_CHECKS_FOLD_SETTINGS_H
#define FOLD_CHECKS_FOLD_SETTINGS_H

#include "Checks/Fold/Candidate.h"

namespace fold {

/// Whether one of those signs holds for the number that \p At would remove.
bool isSettingOfOperand(const Candidate &At);

} // namespace fold

#endif
