#ifndef FOLD_TEST_UNIT_TABULATION_H
#define FOLD_TEST_UNIT_TABULATION_H

#include "Algebra/Term.h"
#include <map>
#include <vector>

namespace fold {

/// The values of narrow integer terms at every input. It states C's rules anew,
/// and shares no arithmetic with the engine.
///
/// Besides each value of its type, a leaf that is not `Readable` also takes
/// `Undefined`: it may be a load that only a condition makes safe.
class Tabulation {
public:
  using Column = std::vector<int32_t>;
  static constexpr int32_t Undefined = INT32_MIN;

  Tabulation(llvm::ArrayRef<Term> Leaves, const Semantics &Dialect);

  const Column &valuesOf(Term T);

  /// An input at which \p Facts hold and \p Before is defined, but \p After is
  /// undefined or differs.
  std::optional<size_t> findDifference(Term Before, Term After,
                                       llvm::ArrayRef<Fact> Facts);

private:
  int64_t apply(Term T, int64_t A, int64_t B, int64_t C) const;

  const Semantics &Dialect;
  size_t Inputs = 1;
  std::map<Term, Column> Columns;
};

} // namespace fold

#endif
