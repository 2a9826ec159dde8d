// Where a project lies on disk. `ProjectTree` gives files the names that
// reports use, and tells which files may be edited. It is the part of a
// `Project` that a worker process needs.

#ifndef FOLD_PROJECT_PROJECTTREE_H
#define FOLD_PROJECT_PROJECTTREE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fold {

struct ProjectTree {
  std::string Root;
  /// The real paths of the files and directories that the user named.
  std::vector<std::string> Named;
  /// Holds generated and fetched code. Empty if the build is among the sources.
  std::string BuildDirectory;
  /// See `RunOptions::Unsaved`.
  std::map<std::string, std::string> Unsaved;

  /// \p RealPath relative to the root if it lies below it, or else unchanged.
  std::string nameOf(llvm::StringRef RealPath) const;
  std::string pathOf(llvm::StringRef Name) const;

  /// Why the file \p Name must not be edited, if it must not.
  std::optional<std::string> whyForeign(llvm::StringRef Name) const;
};

bool isWithinAny(llvm::StringRef Path, llvm::ArrayRef<std::string> Directories);

} // namespace fold

#endif
