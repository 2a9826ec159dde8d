// A comparison of one value with a constant, and what two of them can be
// together. `outcomesOf` tries every value at which either test changes.

#ifndef FOLD_CHECKS_BUGS_BOUNDTEST_H
#define FOLD_CHECKS_BUGS_BOUNDTEST_H

#include "Checks/CheckContext.h"

namespace fold {

/// `Subject Kind Bound`, with the constant on the right.
struct BoundTest {
  /// Without parentheses and conversions.
  const clang::Expr *Subject;
  Op Kind;
  /// In the type in which the two are compared.
  Scalar Bound;
  /// Null for a value that is only tested for truth.
  const clang::Expr *WrittenBound;

  bool holdsAt(const Scalar &Value) const;
};

/// The test that the condition \p Written is, with the values of this build.
std::optional<BoundTest> boundTestOf(const clang::Expr &Written,
                                     CheckContext &Ctx);

/// A value of the subject for each pair of results that is possible. The first
/// index is the result of the first test.
using Outcomes = std::array<std::array<std::optional<Scalar>, 2>, 2>;

/// Nothing unless \p A and \p B compare the same pure subject in the same type.
std::optional<Outcomes> outcomesOf(const BoundTest &A, const BoundTest &B,
                                   const CheckContext &Ctx);

} // namespace fold

#endif
