// Finds the parts of this installation, such as `resourceDirectory` and
// `pluginPath`. They are looked for relative to the running program, so that an
// installed tree can be moved.

#ifndef FOLD_COMPILE_INSTALLATION_H
#define FOLD_COMPILE_INSTALLATION_H

#include "llvm/Support/Error.h"
#include <string>

namespace fold {

/// The path of this program.
const std::string &programPath();

/// The directory with Clang's own headers, such as stddef.h: the one in our
/// tree if there is one, or else that of the LLVM that we were built for.
std::string resourceDirectory();

llvm::Expected<std::string> pluginPath();

} // namespace fold

#endif
