#ifndef FOLD_PROJECT_PROJECT_H
#define FOLD_PROJECT_PROJECT_H

#include "Compile/Database.h"
#include "Config/RunOptions.h"

namespace fold {

/// The code that a run is about: where it lies and how it is compiled.
class Project {
public:
  /// Finds the compilation database and the root.
  static llvm::Expected<Project> open(RunOptions Asked);

  const RunOptions &settings() const { return Asked; }
  const Database &database() const { return Commands; }
  const std::string &root() const { return Root; }

  /// The real paths of the files and directories that the user named.
  const std::vector<std::string> &named() const { return Named; }

  /// \p RealPath relative to the root if it lies below it, or else unchanged.
  std::string nameOf(llvm::StringRef RealPath) const;
  std::string pathOf(llvm::StringRef Name) const;

  /// Why the file \p Name must not be edited, if it must not.
  std::optional<std::string> whyForeign(llvm::StringRef Name) const;

private:
  Project(RunOptions TheSettings, Database TheCommands,
          std::vector<std::string> ThePaths);

  RunOptions Asked;
  Database Commands;
  std::vector<std::string> Named;
  std::string Root;
  /// Holds generated and fetched code. Empty if the build is among the sources.
  std::string BuildDirectory;
};

} // namespace fold

#endif
