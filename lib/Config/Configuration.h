// Finds and reads `.clang-fold` files, and lays the command's arguments over
// them. Every host gets its `Options` from here.

#ifndef FOLD_CONFIG_CONFIGURATION_H
#define FOLD_CONFIG_CONFIGURATION_H

#include "Config/Options.h"
#include "Config/PathPatterns.h"
#include <optional>
#include <string>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace fold {

/// The settings for one translation unit.
struct Configuration {
  /// The file that they were read from; empty if there is none.
  std::string Path;
  Options Opts;
  PathPatterns Exclude;
  /// Changes to the compile command.
  std::vector<std::string> AddFlags;
  std::vector<std::string> RemoveFlags;
};

/// A host's arguments, as the user wrote them. They override the file.
struct Overrides {
  /// The file to read, instead of the nearest `.clang-fold`.
  std::optional<std::string> File;
  std::optional<std::string> Level;
  /// Applied after the file's `Checks`, as in clang-tidy.
  std::optional<std::string> Checks;
  /// Replaces the file's `Assume`.
  std::optional<std::string> Assume;
};

/// Reads the text of a `.clang-fold` whose absolute path is \p Path. An error
/// reads "PATH:LINE:COLUMN: what is wrong".
llvm::Expected<Configuration> parseConfiguration(llvm::StringRef Text,
                                                 llvm::StringRef Path);

/// \p Opts with the level, checks and assumptions of \p Arguments.
llvm::Expected<Options> applyOverrides(Options Opts,
                                       const Overrides &Arguments);

/// The path of the nearest `.clang-fold` at or above \p SourceFile.
std::optional<std::string> nearestConfigurationFile(llvm::StringRef SourceFile,
                                                    llvm::vfs::FileSystem &FS);

/// The settings for the unit whose main file is \p SourceFile: those of the
/// nearest `.clang-fold` at or above it, overridden by \p Arguments. Relative
/// paths start at the working directory of \p FS.
llvm::Expected<Configuration> configurationFor(llvm::StringRef SourceFile,
                                               const Overrides &Arguments,
                                               llvm::vfs::FileSystem &FS);

/// Whether \p Config excludes \p File, under this name or its real one. A host
/// skips a unit whose main file is excluded, and drops the findings in any
/// other such file.
bool isExcluded(llvm::StringRef File, const Configuration &Config,
                llvm::vfs::FileSystem &FS);

/// Writes \p Config in the form that `parseConfiguration` reads.
void printConfiguration(const Configuration &Config, llvm::raw_ostream &OS);

} // namespace fold

#endif
