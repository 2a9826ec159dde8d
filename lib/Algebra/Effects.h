// Compares the side effects of two terms. A rewrite must pass `keepsEffects`.

#ifndef FOLD_ALGEBRA_EFFECTS_H
#define FOLD_ALGEBRA_EFFECTS_H

#include "Algebra/Term.h"

namespace fold {

/// Whether \p After does all that \p Before does. If \p Before has effects, any
/// of its leaves may read what one of them writes; so all must stay, in the
/// same order and under the same conditions.
bool keepsEffects(Term Before, Term After);

/// Whether some leaf is written twice in \p T.
bool repeatsLeaf(Term T);

/// Whether the two read the same leaves in the same order, each within the same
/// nesting of operands that are evaluated only sometimes.
bool keepsGuards(Term Before, Term After);

} // namespace fold

#endif
