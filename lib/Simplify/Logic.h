// Procedures that reason by cases: `dropImpliedOperand` for chains of `&&` and
// `||`, and `splitCases` for `?:`.

#ifndef FOLD_SIMPLIFY_LOGIC_H
#define FOLD_SIMPLIFY_LOGIC_H

#include "Simplify/Prover.h"

namespace fold {

/// Simplifies a term that is evaluated at the place that the prover describes.
using Recursion = llvm::function_ref<Term(Term, Prover &)>;

/// The chain of `&&` or `||` \p T without an operand that the later ones imply,
/// or null.
Term dropImpliedOperand(Term T, Prover &Here);

/// Simplifies \p T once where one of its conditions holds and once where it
/// fails, and joins the two results. Null unless that is cheaper than \p T.
Term splitCases(Term T, Prover &Here, Recursion Simplify);

} // namespace fold

#endif
