// From a report to edited files. `planFixes` decides which fixes can be made,
// and `writeFixes` makes them.

#ifndef FOLD_PROJECT_FIXPLAN_H
#define FOLD_PROJECT_FIXPLAN_H

#include "Compile/Workers.h"
#include "Project/Agreement.h"
#include "Project/Project.h"

namespace fold {

/// The edits for each file, by its name.
using FixPlan = std::map<std::string, TextEdits>;

/// Decides which fixes in \p Found can be made, and withholds the others.
///
/// Before an included file is edited, the units in the database that \p Seen
/// lacks are asked too. Then every unit that reads an edited file is parsed
/// with the new text. \p FormatStyle is "none" or a style of clang-format.
FixPlan planFixes(Report &Found, RunResults &Seen, const Project &P,
                  llvm::StringRef FormatStyle, const Workers &Pool);

/// Writes the files, and marks each fix in \p Found as made or withheld.
void writeFixes(const FixPlan &Plan, Report &Found, const RunResults &Seen,
                const Project &P);

} // namespace fold

#endif
