// Proves a rewrite that was already found once more, under other conditions:
// with other types, fewer facts or fewer assumptions. See `proves()`.

#ifndef FOLD_SIMPLIFY_REPROOF_H
#define FOLD_SIMPLIFY_REPROOF_H

#include "Algebra/Claim.h"

namespace fold {

/// Whether \p Stated can be proved. Its terms belong to \p Pool and have one
/// type, and its assumptions are those of the pool.
bool proves(const Claim &Stated, TermPool &Pool);

} // namespace fold

#endif
