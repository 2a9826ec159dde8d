// A `ValueSet` is a set of integers, kept as intervals. `valuesWhere` finds the
// set of values of one unknown for which a comparison holds.

#ifndef FOLD_SIMPLIFY_VALUESET_H
#define FOLD_SIMPLIFY_VALUESET_H

#include "Simplify/Bounds.h"

namespace fold {

class ValueSet {
public:
  ValueSet() = default;
  explicit ValueSet(const Interval &Run) { add(Run); }

  /// In ascending order, with a gap between each two.
  llvm::ArrayRef<Interval> runs() const { return Runs; }
  bool empty() const { return Runs.empty(); }
  bool contains(const Integer &N) const;
  /// The set is not empty.
  Interval hull() const { return {Runs.front().Min, Runs.back().Max}; }

  void add(Interval Run);
  void add(const ValueSet &Other);
  ValueSet intersection(const ValueSet &Other) const;
  ValueSet complementIn(const Interval &Whole) const;
  bool operator==(const ValueSet &Other) const;

private:
  llvm::SmallVector<Interval, 2> Runs;
};

/// The unknown that some tests are about, and the values of it that matter.
struct TestSubject {
  /// The core of an `Affine`.
  Polynomial Core;
  Interval Domain;
};

/// The cores that \p P is a function of, outermost first: `x / 4` and then `x`
/// for `x / 4 + 1`.
llvm::SmallVector<Polynomial, 2> subjectsOf(const Polynomial &P,
                                            const Bounds &Known);

/// The values of \p Of for which `Difference op 0` holds. Nothing if the
/// difference depends on more, or if the answer has too many runs.
std::optional<ValueSet> valuesWhere(Op Comparison, const Polynomial &Difference,
                                    const TestSubject &Of, const Bounds &Known);

} // namespace fold

#endif
