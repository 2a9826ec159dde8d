#ifndef FOLD_COMPILE_INSTALLATION_H
#define FOLD_COMPILE_INSTALLATION_H

#include "llvm/Support/Error.h"
#include <string>

namespace fold {

// Both are looked for relative to the running program, so that an installed
// tree can be moved.

/// The directory with Clang's own headers, such as stddef.h: the one in our
/// tree if there is one, or else that of the LLVM that we were built for.
std::string resourceDirectory();

llvm::Expected<std::string> pluginPath();

} // namespace fold

#endif
