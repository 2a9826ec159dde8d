// The options that print an answer and analyse nothing, such as `--explain` and
// `--list-checks`. The entry point is `answerQuery`.

#ifndef FOLD_TOOL_QUERIES_H
#define FOLD_TOOL_QUERIES_H

#include "CommandLine.h"

namespace fold {

/// Whether \p Arguments ask about the tool or its settings, not about code.
bool isQuery(const CommandLine &Arguments);

llvm::Error answerQuery(const CommandLine &Arguments, llvm::raw_ostream &OS);

} // namespace fold

#endif
