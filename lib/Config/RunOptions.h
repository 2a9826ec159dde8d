#ifndef FOLD_CONFIG_RUNOPTIONS_H
#define FOLD_CONFIG_RUNOPTIONS_H

#include "Config/Configuration.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fold {

/// The arguments that say what is analysed, and how. A shard records them.
struct RunOptions {
  /// Files and directories. None means the whole project.
  std::vector<std::string> Paths;
  /// The compilation database or its directory; empty to search for it.
  std::string BuildPath;
  /// Empty to work it out.
  std::string Root;
  /// What follows `--`. It takes the place of a database.
  std::optional<std::vector<std::string>> Flags;
  std::vector<std::string> FlagsBefore;
  std::vector<std::string> FlagsAfter;
  std::vector<std::string> RemovedFlags;
  /// Globs for further compilers that may be run. No shard records these, so
  /// that a shard cannot make the merge run a program.
  std::vector<std::string> QueryDrivers;
  Overrides Arguments;
  /// Text that is read in place of a file, by the file's real path.
  std::map<std::string, std::string> Unsaved;
  bool ParseSystemBodies = false;
  bool WantHidden = false;
  bool WantUnusedSuppressions = false;
};

/// What `--expr`, `--vars` and `--given` say.
struct ExpressionQuery {
  std::string Text;
  std::vector<std::string> Declarations;
  std::vector<std::string> Conditions;
};

} // namespace fold

#endif
