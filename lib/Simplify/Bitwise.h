// Procedures for `~`, `&`, `|`, `^` and shifts: `simplifyByKnownBits` and
// `simplifyByTruthTable`.

#ifndef FOLD_SIMPLIFY_BITWISE_H
#define FOLD_SIMPLIFY_BITWISE_H

#include "Simplify/Prover.h"

namespace fold {

/// What the known bits of its operands make of the shift or bitwise operation
/// \p T: a constant, or one operand. Otherwise null.
Term simplifyByKnownBits(Term T, Prover &Here);

/// The shortest formula in `~`, `&`, `|` and `^` with the truth table of \p T,
/// if that has at most three distinct operands and gets shorter. Otherwise
/// null.
Term simplifyByTruthTable(Term T, TermPool &Pool);

} // namespace fold

#endif
