// What is known about CMake, Meson, Make and other build systems: where they
// leave a compilation database, and how to have them write one. See
// `databaseIn` and `howToMakeDatabase`.

#ifndef FOLD_COMPILE_BUILDSYSTEM_H
#define FOLD_COMPILE_BUILDSYSTEM_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace fold {

/// The compile_commands.json or compile_flags.txt in \p Directory, or else the
/// compile_commands.json in its build/, or else that of a CMake or Meson build
/// of it, at most two levels down.
std::optional<std::string> databaseIn(llvm::StringRef Directory);

/// The first database in \p Directory or in a directory above it.
std::optional<std::string> databaseAbove(llvm::StringRef Directory);

/// The sources that CMake or Meson configured \p BuildDirectory for.
std::optional<std::string>
recordedSourceDirectory(llvm::StringRef BuildDirectory);

/// A clause such as "make one with 'bear -- make'", for the project that holds
/// \p Directory. Nothing if it shows no sign of a build system.
std::optional<std::string> howToMakeDatabase(llvm::StringRef Directory);

} // namespace fold

#endif
