// Treats a formula over comparisons of one unknown as the set of values for
// which it holds, and writes that set in the shortest way. The entry point is
// `mergeRangeTests`.

#ifndef FOLD_SIMPLIFY_RANGETESTS_H
#define FOLD_SIMPLIFY_RANGETESTS_H

#include "Simplify/Prover.h"

namespace fold {

/// The comparisons and other tests from which, with constants alone, \p T is
/// computed. Empty if \p T depends on anything else, or has too many.
llvm::SmallVector<Term> testsIn(Term T);

/// The value of \p T, if that is 0 or 1, when \p Holds says how each of its
/// \p Tests turns out.
std::optional<bool> outcomeOf(Term T, llvm::ArrayRef<Term> Tests,
                              llvm::function_ref<bool(size_t)> Holds,
                              TermPool &Pool);

/// A condition that equals \p Members joined by \p Chain, which is `&&` or
/// `||`, if they are all about one unknown. Otherwise null.
Term mergeRangeTests(llvm::ArrayRef<Term> Members, Op Chain, Prover &Here);

} // namespace fold

#endif
