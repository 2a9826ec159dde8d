// `Project::open` works out from the arguments which code a run is about: its
// compilation database, its root and its build directory.

#ifndef FOLD_PROJECT_PROJECT_H
#define FOLD_PROJECT_PROJECT_H

#include "Compile/CompilerQuery.h"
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
  /// Whether the root is a subdirectory of a git tree.
  bool isBelowGitTop() const;

  /// \p U with the flags from its `.clang-fold`, and with what its compiler
  /// says about itself.
  Unit prepared(Unit U) const;
  const std::set<std::string> &noticesOnCompilers() const {
    return Compilers.notices();
  }

private:
  Project(RunOptions TheSettings, Database TheCommands,
          std::vector<std::string> ThePaths);

  RunOptions Asked;
  Database Commands;
  /// Remembers each answer.
  mutable CompilerQuery Compilers{{}, {}};
};

} // namespace fold

#endif
