// The procedure for `?:`, and so for minimum, maximum and absolute value, which
// C writes with it. `hoistFromArms` moves a common operation out of both arms,
// and `simplifyByCases` drops a choice that never matters.

#ifndef FOLD_SIMPLIFY_SELECTIONS_H
#define FOLD_SIMPLIFY_SELECTIONS_H

#include "Simplify/Candidates.h"

namespace fold {

/// `c ? x + y : x + z` is `x + (c ? y : z)`. The subject is a `?:`.
void hoistFromArms(Candidates &Out);

/// Offers the subject with one `?:` replaced by an arm, or with one test gone
/// from its condition, if that gives the same value in every case.
void simplifyByCases(Candidates &Out);

} // namespace fold

#endif
