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

/// The innermost condition of a `?:` that \p T always evaluates, or null.
Term firstCondition(Term T);

/// \p T with each `?:` on \p Condition replaced by the arm for \p Holds.
Term resolveSelections(Term T, Term Condition, bool Holds, TermPool &Pool);

/// Whether the operands of \p T have anything to do with each other.
bool mayGainBySplitting(Term T);

} // namespace fold

#endif
