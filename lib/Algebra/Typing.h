// Tells whether a term can be written as C text that means the same. The entry
// point is `isWritable`.

#ifndef FOLD_ALGEBRA_TYPING_H
#define FOLD_ALGEBRA_TYPING_H

#include "Algebra/Term.h"

namespace fold {

// A term states its conversions, while text gets those that C infers. Dropping
// the `+ 0LL` from `a + 0LL + b` leaves a true term that no text spells.

/// Whether some literal, with a sign if need be, has this value and this type.
bool hasLiteral(const Scalar &S);

/// A value that has a literal, and becomes \p S beside an operand of the type
/// of \p S. It is an `int` where that will do.
std::optional<Scalar> plainestLiteral(const Scalar &S,
                                      const Semantics &Dialect);

/// A value that has a literal, and that a cast turns into \p S.
std::optional<Scalar> literalToCast(const Scalar &S, const Semantics &Dialect);

/// The type that the text of \p T has before its context converts it.
Type writtenType(Term T, const Semantics &Dialect);

/// Whether operand \p Index of \p Parent gets its type from the other operand,
/// so that a literal in its place needs no suffix.
bool isTypedBySibling(Term Parent, unsigned Index, const Semantics &Dialect);

/// Whether C would give the outermost operation of \p T the conversions that
/// the term states.
bool isWritable(Term T, const Semantics &Dialect);

} // namespace fold

#endif
