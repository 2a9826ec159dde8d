// What the tool says on standard error: errors, notices, and the closing lines
// of `printSummary`.

#ifndef FOLD_TOOL_SUMMARY_H
#define FOLD_TOOL_SUMMARY_H

#include "CommandLine.h"
#include "Project/Agreement.h"

namespace fold {

void printError(const llvm::Twine &Message);
void printNotice(const llvm::Twine &Message);

/// \p Known is the number of findings that the baseline left out. For
/// \p LaterFixes, see `FixPlan`.
void printSummary(const Agreement &Result, const RunResults &Seen, size_t Known,
                  size_t LaterFixes, const CommandLine &Arguments);

void printStatistics(const Agreement &Result, const RunResults &Seen,
                     size_t CachedUnits);

} // namespace fold

#endif
