// Asks git which lines have changed, for `--changed-since`. The entry point is
// `changedLines`.

#ifndef FOLD_PROJECT_CHANGES_H
#define FOLD_PROJECT_CHANGES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <string>
#include <vector>

namespace fold {

/// Inclusive, from 1.
struct LineRange {
  unsigned First = 1;
  unsigned Last = ~0U;
};

using LinesByFile = std::map<std::string, std::vector<LineRange>>;

/// The lines of the git working tree at \p Directory that are new since its
/// history parted from \p Revision, by real path. Untracked files are all new.
llvm::Expected<LinesByFile> changedLines(llvm::StringRef Revision,
                                         llvm::StringRef Directory);

} // namespace fold

#endif
