// Version 1 of the shard format kept all votes in one list, and its fixes had
// exactly one edit. `readVersion1Votes` brings that list into today's form.

#ifndef FOLD_PROJECT_SHARDVERSION1_H
#define FOLD_PROJECT_SHARDVERSION1_H

#include "Project/RunResults.h"
#include "llvm/Support/JSON.h"

namespace fold {

/// Adds the votes in \p Survey, the shard's "survey" object, to \p Into. That
/// version recorded no level, so each finding has the default one. Returns
/// false, and reports to \p At, if the list is malformed.
bool readVersion1Votes(const llvm::json::Value &Survey, RunResults &Into,
                       llvm::json::Path At);

} // namespace fold

#endif
