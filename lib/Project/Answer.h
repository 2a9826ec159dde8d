// The text in which a worker sends the `RunResults` of a unit, and the cache
// keeps them. Each vote is a line of JSON by itself, so that neither side holds
// a JSON tree of all votes, which would take several times their memory.

#ifndef FOLD_PROJECT_ANSWER_H
#define FOLD_PROJECT_ANSWER_H

#include "Project/RunResults.h"
#include "llvm/Support/Error.h"

namespace fold {

/// Appends \p Seen to \p Text.
void appendResults(RunResults Seen, std::string &Text);

llvm::Expected<RunResults> parseResults(llvm::StringRef Text);

} // namespace fold

#endif
