// clang-tidy and clangd show a check only what Clang made of a command, and not
// its compiler or the flags that Clang ignored. `doubtsAboutBuildOf` reads the
// compilation database once more, to trust it as far as the tool does.

#ifndef FOLD_PLUGIN_BUILDDOUBTS_H
#define FOLD_PLUGIN_BUILDDOUBTS_H

#include "Config/Configuration.h"
#include "Config/Doubt.h"

namespace fold {

/// Where a host got its commands.
struct CommandSource {
  /// A database or its directory; empty for the one nearest to the file.
  std::string Path;
  /// A source file that is not listed was given the flags of another. If not
  /// set, the user may have given its flags.
  bool Borrows = false;
};

/// \p File is a real path. This runs no compiler, and may be called from
/// several threads.
Doubts doubtsAboutBuildOf(llvm::StringRef File, const Configuration &Config,
                          const CommandSource &Source);

} // namespace fold

#endif
