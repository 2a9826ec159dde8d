// Keeps floating results the same where a compiler fuses `a * b + c` or keeps
// extra precision. A rewrite must pass `keepsFusion` and `keepsRounding`.

#ifndef FOLD_ALGEBRA_CONTRACTION_H
#define FOLD_ALGEBRA_CONTRACTION_H

#include "Algebra/Term.h"

namespace fold {

// A compiler may compute `a * b + c` with one rounding instead of two, so
// making or breaking such a pair can change a result.

/// Whether \p T is a floating sum that may be fused with an inexact product.
bool mayFuse(Term T, const Semantics &Dialect);

/// Whether a sum that has \p Before as an operand fuses alike with \p After in
/// its place, whatever its other operand is.
bool fusesAlike(Term Before, Term After, const Semantics &Dialect);

/// Whether \p After, which equals \p Before if nothing is fused, also has the
/// same product fused into its outermost sum.
bool keepsFusion(Term Before, Term After, const Semantics &Dialect);

/// Under excess precision, `?:` and a call round what an operator does not.
/// Whether \p After, in place of \p Before, loses no such rounding.
bool keepsRounding(Term Before, Term After, const Semantics &Dialect);

} // namespace fold

#endif
