// The steps of a run, in order: choose the units, analyse them or merge shards,
// filter, agree, fix and report. The entry point is `run`.

#ifndef FOLD_TOOL_RUN_H
#define FOLD_TOOL_RUN_H

#include "CommandLine.h"

namespace fold {

enum class ExitStatus : uint8_t { Clean, FindingsRemain, Trouble };

/// Analyses or merges, and then reports and edits. An error is a reason why it
/// could not start; later ones are printed, and give `Trouble`.
///
/// If \p Input is given, it is the text of the one named file, and `--fix`
/// edits it in place of that file.
llvm::Expected<ExitStatus> run(const CommandLine &Arguments,
                               std::string *Input = nullptr);

} // namespace fold

#endif
