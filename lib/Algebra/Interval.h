// `Interval` is a range of integers. The operators here bound the result of an
// operation, given the ranges of its operands.

#ifndef FOLD_ALGEBRA_INTERVAL_H
#define FOLD_ALGEBRA_INTERVAL_H

#include "Algebra/Integer.h"
#include <algorithm>

namespace fold {

/// The integers from `Min` to `Max`, both included.
struct Interval {
  Integer Min;
  Integer Max;

  static Interval point(const Integer &N) { return {N, N}; }
  static Interval ofWidth(unsigned Width, bool IsSigned);

  bool isPoint() const { return Min == Max; }
  bool isEmpty() const { return Min > Max; }
  bool contains(const Integer &N) const { return Min <= N && N <= Max; }
  bool contains(const Interval &I) const {
    return Min <= I.Min && I.Max <= Max;
  }
  Integer magnitude() const { return std::max(abs(Min), abs(Max)); }
};

Interval operator+(const Interval &A, const Interval &B);
Interval operator*(const Interval &A, const Interval &B);
Interval hull(const Interval &A, const Interval &B);
Interval intersection(const Interval &A, const Interval &B);

/// Bounds of C's `/` and `%`, over the divisors other than zero.
Interval quotientRange(const Interval &Dividend, const Interval &Divisor);
Interval remainderRange(const Interval &Dividend, const Interval &Divisor);

} // namespace fold

#endif
