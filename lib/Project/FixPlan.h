// From a report to edited files. `planFixes` decides which fixes can be made,
// and repeats on the edited text, in memory, until nothing changes.
// `writeFixes` then writes each file once.

#ifndef FOLD_PROJECT_FIXPLAN_H
#define FOLD_PROJECT_FIXPLAN_H

#include "Compile/Workers.h"
#include "Project/Agreement.h"
#include "Project/Filter.h"
#include "Project/Project.h"

namespace fold {

/// The file, the offset and the check of findings.
using FindingPlaces = std::set<std::tuple<std::string, unsigned, std::string>>;

/// The places of all fixes in \p Seen, wanted or not.
FindingPlaces placesOfFixes(const RunResults &Seen);

struct FixRequest {
  /// "none" or a style of clang-format.
  llvm::StringRef FormatStyle;
  /// Also make the fixes that the first ones make possible.
  bool Repeat = false;
  /// Those later fixes must pass this.
  const Filter &Wanted;
  /// From `placesOfFixes`. One of these that the first round leaves alone, as
  /// it does if the baseline hides it, is left alone by the later rounds too.
  FindingPlaces Proposed;
};

struct FixPlan {
  /// For each file by name, the edits to its text in the report's `Sources`.
  std::map<std::string, TextEdits> Edits;
  /// The number of fixes that others made possible. They are in `Edits`, but
  /// not among the report's findings.
  size_t LaterFixes = 0;
  /// For the user, but neither findings nor errors.
  std::vector<std::string> Notices;
};

/// Decides which fixes in \p Found can be made, and withholds the others.
FixPlan planFixes(Report &Found, RunResults &Seen, FixRequest Asked,
                  const Project &P, const Workers &Pool);

/// Writes the files, and marks each fix in \p Found as made or withheld.
void writeFixes(const FixPlan &Plan, Report &Found, const RunResults &Seen,
                const Project &P);

} // namespace fold

#endif
