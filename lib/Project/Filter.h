// A `Filter` narrows a run to what the user asked to see: by path, by header,
// by line, or by what has changed. `Filter::apply` runs after the analysis, so
// a finding that is left out still counts as a vote.

#ifndef FOLD_PROJECT_FILTER_H
#define FOLD_PROJECT_FILTER_H

#include "Project/Changes.h"
#include "Project/Project.h"
#include "Project/RunResults.h"
#include "llvm/Support/Regex.h"

namespace fold {

/// The arguments that leave findings out, as the user wrote them.
struct FilterSettings {
  std::vector<std::string> Exclude;
  std::optional<std::string> Headers;
  std::optional<std::string> Lines;
  std::optional<std::string> ChangedSince;
};

class Filter {
public:
  static llvm::Expected<Filter> create(const FilterSettings &Asked,
                                       const Project &P);

  bool excludes(llvm::StringRef RealPath) const;

  /// Set if only changed lines are wanted.
  const std::optional<LinesByFile> &changes() const { return Changed; }

  /// Marks what the filter leaves out of \p Seen as not wanted.
  void apply(RunResults &Seen, const Project &P) const;

private:
  llvm::Error exclude(llvm::StringRef Pattern, const Project &P);
  bool admitsLines(llvm::StringRef Path, const Vote &Seen) const;

  PathPatterns Excluded;
  /// The real paths of those patterns that are simply a file or directory.
  std::vector<std::string> ExcludedPaths;
  std::optional<llvm::Regex> Headers;
  /// By the end of a path.
  LinesByFile Lines;
  std::optional<LinesByFile> Changed;
};

} // namespace fold

#endif
