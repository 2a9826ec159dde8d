// `Project::open` works out from the arguments which code a run is about: its
// compilation database, its root and its build directory.

#ifndef FOLD_PROJECT_PROJECT_H
#define FOLD_PROJECT_PROJECT_H

#include "Compile/Database.h"
#include "Config/RunOptions.h"
#include "Project/ProjectTree.h"

namespace fold {

/// The code that a run is about: where it lies and how it is compiled.
class Project : public ProjectTree {
public:
  /// Finds the compilation database and the root.
  static llvm::Expected<Project> open(RunOptions Asked);

  const RunOptions &settings() const { return Asked; }
  const Database &database() const { return Commands; }
  const std::string &root() const { return Root; }
  const std::vector<std::string> &named() const { return Named; }

private:
  Project(RunOptions TheSettings, Database TheCommands,
          std::vector<std::string> ThePaths);

  RunOptions Asked;
  Database Commands;
};

} // namespace fold

#endif
