#include "Simplify/ValueSet.h"
#include "Simplify/Affine.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// A test of a remainder is followed through this many periods at most.
constexpr int64_t MaxPeriods = 3;
/// How many quotients and remainders may lie between a test and its subject.
constexpr unsigned MaxNesting = 3;

/// The atom that \p Core is, if that divides or wraps by a positive constant.
const Atom *asDigit(const Polynomial &Core, const Bounds &Known) {
  const std::optional<AtomId> Id = Core.asAtom();
  return Id && Known[*Id].hasConstantDivisor() ? &Known[*Id] : nullptr;
}

/// The least dividend for which the quotient \p A reaches \p Value.
Integer leastDividend(const Atom &A, const Integer &Value) {
  const Integer Divisor = A.Divisor.constant();
  return A.Kind == Atom::Floor || Value > 0 ? Value * Divisor
                                            : (Value - 1) * Divisor + 1;
}

/// The dividends within \p Range for which the remainder \p A is in \p Wanted.
std::optional<ValueSet> periodicDividends(const Atom &A, const Interval &Wanted,
                                          const Interval &Range) {
  const Integer Period = A.Divisor.constant();
  if (Range.Max - Range.Min >= Period * MaxPeriods)
    return std::nullopt;
  const Interval Values =
      A.isWrap() ? Interval::ofWidth(A.Width, A.Kind == Atom::SignedWrap)
                 : Interval{1 - Period, Period - 1};
  ValueSet Result;
  for (Integer Base = (floorDiv(Range.Min, Period) - 1) * Period;
       Base <= Range.Max + Period; Base += Period) {
    // C's remainder has the sign of its dividend.
    Interval Here = intersection(Values, Wanted);
    if (!A.isWrap() && Base > 0)
      Here.Min = std::max(Here.Min, Integer());
    if (!A.isWrap() && Base < 0)
      Here.Max = std::min(Here.Max, Integer());
    Result.add(intersection({Base + Here.Min, Base + Here.Max}, Range));
  }
  return Result;
}

Interval rangeGiven(const Polynomial &P, const TestSubject &Of,
                    const Bounds &Known) {
  if (!P.isConstant())
    if (const Affine Parts(P); Parts.Core == Of.Core)
      return Interval::point(Parts.Scale) * Of.Domain +
             Interval::point(Parts.Offset);
  return Known.rangeOf(P);
}

/// The values of the subject that put \p P into \p Wanted.
std::optional<ValueSet> preimage(const Polynomial &P, const Interval &Wanted,
                                 const TestSubject &Of, const Bounds &Known,
                                 unsigned Depth) {
  if (P.isConstant())
    return Wanted.contains(P.constant()) ? ValueSet(Of.Domain) : ValueSet();
  const Affine Parts(P);
  const Interval Allowed = Parts.solve(Wanted);
  if (Allowed.isEmpty())
    return ValueSet();
  if (Parts.Core == Of.Core)
    return ValueSet(intersection(Allowed, Of.Domain));
  const Atom *Digit = asDigit(Parts.Core, Known);
  if (!Digit || Depth == MaxNesting)
    return std::nullopt;
  const std::optional<ValueSet> Dividends =
      Digit->Kind == Atom::Quotient || Digit->Kind == Atom::Floor
          ? ValueSet({leastDividend(*Digit, Allowed.Min),
                      leastDividend(*Digit, Allowed.Max + 1) - 1})
          : periodicDividends(*Digit, Allowed,
                              rangeGiven(Digit->Dividend, Of, Known));
  if (!Dividends)
    return std::nullopt;
  ValueSet Result;
  for (const Interval &Run : Dividends->runs()) {
    const std::optional<ValueSet> Part =
        preimage(Digit->Dividend, Run, Of, Known, Depth + 1);
    if (!Part)
      return std::nullopt;
    Result.add(*Part);
  }
  return Result;
}

} // namespace

bool ValueSet::contains(const Integer &N) const {
  return llvm::any_of(Runs,
                      [&](const Interval &Run) { return Run.contains(N); });
}

void ValueSet::add(Interval Run) {
  if (Run.isEmpty())
    return;
  llvm::erase_if(Runs, [&](const Interval &Other) {
    const bool Touches = Other.Min <= Run.Max + 1 && Run.Min <= Other.Max + 1;
    if (Touches)
      Run = fold::hull(Run, Other);
    return Touches;
  });
  Runs.insert(
      llvm::find_if(Runs,
                    [&](const Interval &Other) { return Other.Min > Run.Min; }),
      Run);
}

void ValueSet::add(const ValueSet &Other) {
  for (const Interval &Run : Other.Runs)
    add(Run);
}

ValueSet ValueSet::intersection(const ValueSet &Other) const {
  ValueSet Result;
  for (const Interval &A : Runs)
    for (const Interval &B : Other.Runs)
      Result.add(fold::intersection(A, B));
  return Result;
}

ValueSet ValueSet::complementIn(const Interval &Whole) const {
  ValueSet Result;
  Integer Next = Whole.Min;
  for (const Interval &Run : Runs) {
    Result.add(fold::intersection({Next, Run.Min - 1}, Whole));
    Next = Run.Max + 1;
  }
  Result.add(fold::intersection({Next, Whole.Max}, Whole));
  return Result;
}

bool ValueSet::operator==(const ValueSet &Other) const {
  return llvm::all_of_zip(Runs, Other.Runs,
                          [](const Interval &A, const Interval &B) {
                            return A.Min == B.Min && A.Max == B.Max;
                          });
}

llvm::SmallVector<Polynomial, 2> subjectsOf(const Polynomial &P,
                                            const Bounds &Known) {
  llvm::SmallVector<Polynomial, 2> Cores;
  for (const Polynomial *Next = &P;
       !Next->isConstant() && Cores.size() <= MaxNesting;) {
    const Atom *Digit = asDigit(Cores.emplace_back(Affine(*Next).Core), Known);
    if (!Digit)
      break;
    Next = &Digit->Dividend;
  }
  return Cores;
}

std::optional<ValueSet> valuesWhere(Op Comparison, const Polynomial &Difference,
                                    const TestSubject &Of,
                                    const Bounds &Known) {
  // Each comparison is one of `== 0`, `< 0` and `<= 0`, or its opposite.
  Interval Wanted = Interval::point(0);
  if (Comparison != Op::Equal && Comparison != Op::NotEqual)
    Wanted = {std::min(Known.rangeOf(Difference).Min, Integer(-1)),
              Comparison == Op::Less || Comparison == Op::GreaterEqual ? -1
                                                                       : 0};
  std::optional<ValueSet> Values = preimage(Difference, Wanted, Of, Known, 0);
  if (Values &&
      OpSet{Op::NotEqual, Op::Greater, Op::GreaterEqual}.contains(Comparison))
    return Values->complementIn(Of.Domain);
  return Values;
}

} // namespace fold
