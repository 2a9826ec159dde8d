// One round of fixes is tried out in every unit that reads their files.
// `tryRound` withholds the fixes that the compiler objects to, and `editsOf`
// collects the rest.

#ifndef FOLD_PROJECT_FIXROUND_H
#define FOLD_PROJECT_FIXROUND_H

#include "Project/Readers.h"

namespace fold {

/// Withholds the fixes of \p Round that overlap another, break a unit, change
/// its meaning or add a warning. `Round.Sources` has the text that they edit.
///
/// With \p WantNext, the edited code is also analysed, and the findings with a
/// fix that any unit has there are returned.
std::set<Diagnostic> tryRound(Report &Round, const Readers &Units,
                              const EditedTexts &Edited, bool WantNext,
                              const Project &P, const Workers &Pool);

/// The edits of all fixes in \p Findings, which do not overlap.
TextEdits editsOf(const FindingRange &Findings);

} // namespace fold

#endif
