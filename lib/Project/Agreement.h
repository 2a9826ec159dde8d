// Turns the votes of all units into one report. `conclude` gives each finding
// once, and keeps a fix only if every unit that compiles its code proposed it.

#ifndef FOLD_PROJECT_AGREEMENT_H
#define FOLD_PROJECT_AGREEMENT_H

#include "Project/ProjectTree.h"
#include "Project/RunResults.h"
#include "Report/Report.h"

namespace fold {

struct Agreement {
  Report Found;
  /// The number of findings that only a higher level would show.
  size_t Hidden = 0;
  /// For the user, but neither findings nor errors.
  std::vector<std::string> Notices;
};

/// Takes the votes out of \p Seen, and reports the wanted ones. A file that is
/// no longer as it was analysed is an error.
Agreement conclude(RunResults &Seen, const ProjectTree &P);

/// Adds the file \p Name to \p Into, unless it is no longer as it was analysed.
/// Returns whether \p Into has it.
bool loadSource(const std::string &Name, const RunResults &Seen,
                const ProjectTree &P, SourceFiles &Into);

/// Withholds each fix in \p Findings unless every unit in \p Record that reads
/// the place of one of its edits proposed the whole fix.
void withholdDisputed(const FindingRange &Findings, const FileRecord &Record);

/// Joins the records of names that are hard links to one file. The joined
/// record takes one of the names in \p Ours if it can, and lists the others of
/// those as its `Links`.
void joinHardLinks(RunResults &Seen, const std::set<std::string> &Ours,
                   const ProjectTree &P);

} // namespace fold

#endif
