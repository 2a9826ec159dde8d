// `Excerpt` lets the simplifier work on the outer part of a huge term after the
// work budget is used up.

#ifndef FOLD_SIMPLIFY_EXCERPT_H
#define FOLD_SIMPLIFY_EXCERPT_H

#include "Algebra/Term.h"

namespace fold {

/// The outermost operations of a term that is too large to reason about, with
/// leaves in place of the rest. Of a long chain, it shows the end.
class Excerpt {
public:
  /// \p T has no effects.
  Excerpt(Term T, TermPool &Pool);

  Term visible() const { return Visible; }
  /// \p T with the hidden parts back in place.
  Term restore(Term T) const;

private:
  Term cut(Term T, uint64_t Room);

  TermPool &Pool;
  /// Each leaf that stands in, with the part that it stands for.
  llvm::SmallVector<std::pair<Term, Term>> Hidden;
  Term Visible;
};

} // namespace fold

#endif
