#include "Algebra/Interval.h"

namespace fold {

Interval Interval::ofWidth(unsigned Width, bool IsSigned) {
  const Integer Limit = powerOfTwo(IsSigned ? Width - 1 : Width);
  return {IsSigned ? -Limit : Integer(), Limit - 1};
}

Interval operator+(const Interval &A, const Interval &B) {
  return {A.Min + B.Min, A.Max + B.Max};
}

Interval operator*(const Interval &A, const Interval &B) {
  if (A.Min >= 0 && B.Min >= 0)
    return {A.Min * B.Min, A.Max * B.Max};
  const auto Scaled = [&B](const Integer &By) {
    return By < 0 ? Interval{B.Max * By, B.Min * By}
                  : Interval{B.Min * By, B.Max * By};
  };
  return A.isPoint() ? Scaled(A.Min) : hull(Scaled(A.Min), Scaled(A.Max));
}

Interval hull(const Interval &A, const Interval &B) {
  return {std::min(A.Min, B.Min), std::max(A.Max, B.Max)};
}

Interval intersection(const Interval &A, const Interval &B) {
  return {std::max(A.Min, B.Min), std::min(A.Max, B.Max)};
}

Interval quotientRange(const Interval &Dividend, const Interval &Divisor) {
  std::optional<Interval> Result;
  for (const Integer &By :
       {Divisor.Min, Integer(-1), Integer(1), Divisor.Max}) {
    if (By == 0 || !Divisor.contains(By))
      continue;
    const Interval Part = hull(Interval::point(Dividend.Min / By),
                               Interval::point(Dividend.Max / By));
    Result = Result ? hull(*Result, Part) : Part;
  }
  return Result.value_or(Dividend);
}

Interval remainderRange(const Interval &Dividend, const Interval &Divisor) {
  const Integer Limit = std::max(Divisor.magnitude() - 1, Integer());
  return intersection(hull(Dividend, Interval{}), {-Limit, Limit});
}

} // namespace fold
