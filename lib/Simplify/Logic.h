#ifndef FOLD_SIMPLIFY_LOGIC_H
#define FOLD_SIMPLIFY_LOGIC_H

#include "Simplify/Scope.h"

namespace fold {

/// Simplifies a term that is evaluated in a scope.
using Recursion = llvm::function_ref<Term(Term, Scope &)>;

/// The chain of `&&` or `||` \p T without an operand that the later ones imply,
/// or null.
Term dropImpliedOperand(Term T, Scope &Here);

/// Simplifies \p T once where one of its conditions holds and once where it
/// fails, and joins the two results. Null unless that is cheaper than \p T.
Term splitCases(Term T, Scope &Here, Recursion Simplify);

} // namespace fold

#endif
