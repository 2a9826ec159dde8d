// The measure of reading. The cost of a term says how much a machine computes;
// `readsWorse` says whether the author would still rather read the old form.
// Every step of the simplifier must pass both.

#ifndef FOLD_SIMPLIFY_READING_H
#define FOLD_SIMPLIFY_READING_H

#include "Algebra/Term.h"

namespace fold {

/// The effort of reading \p T, in tokens, for someone who wrote \p Written. It
/// is the length of \p T, and a surcharge for each construct that makes a
/// reader stop: a sign in an odd place, an operator that the author did not
/// use, a bit position that has turned into a number.
uint64_t effortToRead(Term T, Term Written);

/// Whether \p After has more to stumble over than \p Before, and is not enough
/// shorter to make up for it.
bool readsWorse(Term Before, Term After);

/// Whether \p After has more operations that plainly do nothing, as in
/// `n < 0 && 0`. A step may leave such debris for the next, but a fix may not.
bool leavesDebris(Term Before, Term After);

} // namespace fold

#endif
