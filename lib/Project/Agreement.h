#ifndef FOLD_PROJECT_AGREEMENT_H
#define FOLD_PROJECT_AGREEMENT_H

#include "Project/Project.h"
#include "Project/RunResults.h"
#include "Report/Report.h"

namespace fold {

/// What a survey comes to.
struct Agreement {
  Report Found;
  /// The number of findings that only a higher level would show.
  size_t Hidden = 0;
  /// For the user, but neither findings nor errors.
  std::vector<std::string> Notices;
};

/// Gives each wanted finding once, with its fix only if the units agree on it.
/// A file that is no longer as it was analysed is an error.
Agreement conclude(RunResults &Seen, const Project &P);

/// Withholds each fix unless all units in \p Seen that see its place agree.
void withholdDisputed(std::vector<Diagnostic> &Findings,
                      const RunResults &Seen);

/// Joins the records of names that are hard links to one file.
void joinHardLinks(RunResults &Seen, const Project &P);

} // namespace fold

#endif
