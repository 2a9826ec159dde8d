// `clang-fold -`: analyses standard input as a file, and with `--fix` writes
// the new text to standard output. The entry point is `runOnStandardInput`.

#ifndef FOLD_TOOL_STANDARDINPUT_H
#define FOLD_TOOL_STANDARDINPUT_H

#include "Run.h"

namespace fold {

llvm::Expected<ExitStatus> runOnStandardInput(CommandLine Arguments);

} // namespace fold

#endif
