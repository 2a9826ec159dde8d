#include "Simplify/Division.h"
#include "Simplify/Limits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace fold {
namespace {

/// Moves the multiples of \p By from each coefficient of \p A, or only from its
/// constant, to the quotient.
Split reduceCoefficients(const Polynomial &A, const Integer &By,
                         bool ConstantOnly) {
  Split Result;
  for (const Summand &S : A.summands()) {
    const bool Reduces =
        !ConstantOnly || S.Factors.empty() || S.Coefficient % By == 0;
    const Integer Times = Reduces
                              ? (S.Factors.empty() ? floorDiv(S.Coefficient, By)
                                                   : S.Coefficient / By)
                              : Integer();
    Result.Multiple = Result.Multiple + Summand{Times, S.Factors};
    Result.Rest = Result.Rest + Summand{S.Coefficient - Times * By, S.Factors};
  }
  return Result;
}

/// Leaves each coefficient of \p A as close to zero as multiples of \p By can.
Split reduceToNearest(const Polynomial &A, const Integer &By) {
  Polynomial Multiple;
  for (const Summand &S : A.summands())
    Multiple = Multiple +
               Summand{floorDiv(S.Coefficient * 2 + By - 1, By * 2), S.Factors};
  return {Multiple, A - Multiple * By};
}

Split scaled(const Split &S, int Sign) {
  return Sign < 0 ? Split{-S.Multiple, -S.Rest} : S;
}

} // namespace

/// Whether |A| < |B|.
bool Division::isSmaller(const Polynomial &A, const Polynomial &B) {
  if (A.isZero())
    return true;
  if (const Atom *Inner = Known.asAtom(A, Atom::Remainder))
    if (exactQuotient(B, Inner->Divisor) || isSmaller(Inner->Dividend, B))
      return true;
  if (B.isConstant() && Known.rangeOf(A).magnitude() < abs(B.constant()))
    return true;
  return Known.isPositive(B) && Known.isPositive(B - A) &&
         Known.isPositive(B + A);
}

/// A number X whose sign \p P shares, unless \p P is zero. There is one if
/// every summand is a positive multiple of a quotient or remainder of the same
/// X.
std::optional<Polynomial> Division::signSource(const Polynomial &P) {
  const auto SourceOf = [&](AtomId Id) {
    Polynomial Source = Polynomial::atom(Id);
    const Atom &A = Known[Id];
    if (A.Kind == Atom::Remainder ||
        (A.Kind == Atom::Quotient && Known.isNonNegative(A.Divisor)))
      Source = signSource(A.Dividend).value_or(A.Dividend);
    return Source;
  };
  std::optional<Polynomial> Result;
  for (const Summand &S : P.summands()) {
    Monomial Signed;
    llvm::copy_if(S.Factors, std::back_inserter(Signed),
                  [&](AtomId Id) { return Known[Id].Range.Min < 0; });
    if (S.Coefficient < 0 || Signed.size() != 1 || !Work.spend())
      return std::nullopt;
    Polynomial Source = SourceOf(Signed.front());
    if (Result && *Result != Source)
      return std::nullopt;
    Result = std::move(Source);
  }
  return Result;
}

/// Truncation lets a multiple of the divisor be split off only if \p Rest,
/// which is left, lies on the same side of zero as \p A, whose sign is \p Sign.
bool Division::agreeInSign(const Polynomial &A, const Polynomial &Rest,
                           int Sign) {
  if (Rest.isZero())
    return true;
  if (Sign != 0)
    return Known.isNonNegative(Sign > 0 ? Rest : -Rest);
  const std::optional<Polynomial> Source = signSource(A);
  return Source && Source == signSource(Rest);
}

std::optional<Division::Reduction>
Division::splitMultiples(const Polynomial &A, const Polynomial &B, int Sign) {
  llvm::SmallVector<Split, 2> Candidates;
  if (B.isConstant() && Sign != 0)
    Candidates.push_back(scaled(
        reduceCoefficients(Sign > 0 ? A : -A, B.constant(), true), Sign));
  Candidates.push_back(splitOff(A, B));
  for (Split &Parts : Candidates)
    if (!Parts.Multiple.isZero() && agreeInSign(A, Parts.Rest, Sign))
      return Reduction{.By = Law::SplitMultiples,
                       .Dividend = Parts.Rest,
                       .Divisor = B,
                       .Multiple = Parts.Multiple};
  return std::nullopt;
}

/// The quotient and the remainder, if neither needs a division.
std::optional<Division::Reduction>
Division::resolve(const Polynomial &A, const Polynomial &B, int Sign) {
  if (isSmaller(A, B))
    return Reduction::complete(Law::SmallDividend, {{}, A});
  if (Split Parts = splitOff(A, B); !Parts.Multiple.isZero() &&
                                    agreeInSign(A, Parts.Rest, Sign) &&
                                    isSmaller(Parts.Rest, B))
    return Reduction::complete(Law::SplitMultiples, Parts);
  if (Sign == 0)
    return std::nullopt;
  const Polynomial Magnitude = Sign > 0 ? A : -A;
  if (!B.isConstant()) {
    // `i * n - 1` is `(i - 1) * n + (n - 1)`, and `i` may be `n + (i - n)`.
    const Split Parts = splitOff(Magnitude, B);
    const Integer Carry = Parts.Multiple.isZero() ? 1 : -1;
    const Split Shifted{Parts.Multiple + Carry, Parts.Rest - B * Carry};
    if (!Known.isNonNegative(Shifted.Rest) || !isSmaller(Shifted.Rest, B))
      return std::nullopt;
    return Reduction::complete(Law::SinglePeriod, scaled(Shifted, Sign));
  }
  const Integer By = B.constant();
  for (const Split &Parts : {Split{{}, Magnitude}, splitOff(Magnitude, B),
                             reduceCoefficients(Magnitude, By, false),
                             reduceToNearest(Magnitude, By)}) {
    const Interval Range = Known.rangeOf(Parts.Rest);
    const Integer Times = floorDiv(Range.Min, By);
    if (Times == floorDiv(Range.Max, By))
      return Reduction::complete(
          Law::SinglePeriod,
          scaled({Parts.Multiple + Times, Parts.Rest - Times * By}, Sign));
  }
  return std::nullopt;
}

/// Where `x % m` is known to be r, x is `x / m * m + r`.
std::optional<Division::Reduction>
Division::resolveByCongruence(const Polynomial &A, const Polynomial &B,
                              int Sign) {
  for (const AtomId Id : Known.congruences()) {
    const Atom &Fact = Known[Id];
    if (Fact.Dividend.isConstant())
      continue;
    const Split Parts = splitOff(A, Fact.Dividend);
    if (Parts.Multiple.isZero() ||
        !exactQuotient(Parts.Multiple * Fact.Divisor, B))
      continue;
    const Polynomial Whole =
        Known.derived(Atom::Quotient, Fact.Dividend, Fact.Divisor) *
        Fact.Divisor;
    if (const std::optional<Reduction> Result = resolve(
            Parts.Multiple * (Whole + Fact.Range.Min) + Parts.Rest, B, Sign))
      return Reduction::complete(Law::KnownRemainder,
                                 {Result->Multiple, Result->Rest});
  }
  return std::nullopt;
}

/// `(i * 5 + j) / 35` is `(i * 5 + j) / 5 / 7`, and the first step may resolve.
std::optional<Division::Reduction>
Division::divideInTwoSteps(const Polynomial &A, const Polynomial &B, int Sign) {
  const Summand Content = B.content();
  llvm::SmallVector<Polynomial, 4> Tried = {Polynomial::one(), B};
  for (const Summand &S : A.summands()) {
    const Polynomial First = commonFactor(S, Content);
    if (S.Factors.empty() || llvm::is_contained(Tried, First))
      continue;
    Tried.push_back(First);
    const std::optional<Polynomial> Second = exactQuotient(B, First);
    if (const std::optional<Reduction> Parts = resolve(A, First, Sign);
        Parts && Second)
      return Reduction{.By = Law::DivideInTwoSteps,
                       .Dividend = Parts->Multiple,
                       .Divisor = *Second,
                       .Rest = Parts->Rest,
                       .Scale = First};
  }
  return std::nullopt;
}

/// Counting down gives the digits of counting up, each taken from its greatest
/// value: `(127 - i) / 8` is `15 - i / 8`.
std::optional<Division::Reduction>
Division::mirror(const Polynomial &A, const Polynomial &B, int Sign) {
  if (Sign <= 0 || llvm::none_of(A.summands(), [](const Summand &S) {
        return S.Coefficient < 0;
      }))
    return std::nullopt;
  const Polynomial Highest =
      B.isConstant() ? Polynomial(floorDiv(A.constant(), B.constant()))
                     : splitOff(A + Integer(1), B).Multiple - Integer(1);
  const Polynomial Ascending = B * Highest + B - Integer(1) - A;
  if (!(-Ascending).isAllNegative() || !Known.isPositive(B) ||
      !Known.isNonNegative(Ascending))
    return std::nullopt;
  return Reduction{.By = Law::MirroredDividend,
                   .Dividend = Ascending,
                   .Divisor = B,
                   .Multiple = Highest,
                   .Rest = B - Integer(1),
                   .Sign = Integer(-1),
                   .Scale = -Polynomial::one()};
}

std::optional<Division::Reduction>
Division::findReduction(const Polynomial &A, const Polynomial &B) {
  if (A.isConstant() && B.isConstant())
    return Reduction::complete(
        Law::DivideConstants,
        {A.constant() / B.constant(), A.constant() % B.constant()});
  if (std::optional<Polynomial> Exact = exactQuotient(A, B))
    return Reduction::complete(Law::ExactQuotient, {*Exact, {}});
  if (B.isAllNegative())
    return Reduction{.By = Law::NegatedDivisor,
                     .Dividend = A,
                     .Divisor = -B,
                     .Sign = Integer(-1)};
  if (A.isAllNegative())
    return Reduction{.By = Law::NegatedDividend,
                     .Dividend = -A,
                     .Divisor = B,
                     .Sign = Integer(-1),
                     .Scale = -Polynomial::one()};
  if (const Polynomial Common = commonFactor(A.content(), B.content());
      Common != Polynomial::one()) {
    const std::optional<Polynomial> Dividend = exactQuotient(A, Common);
    const std::optional<Polynomial> Divisor = exactQuotient(B, Common);
    if (Dividend && Divisor)
      return Reduction{.By = Law::CommonFactor,
                       .Dividend = *Dividend,
                       .Divisor = *Divisor,
                       .Scale = Common};
  }
  const int Sign = Known.signOf(A);
  for (const auto Attempt : {&Division::resolve, &Division::resolveByCongruence,
                             &Division::splitMultiples,
                             &Division::divideInTwoSteps, &Division::mirror})
    if (std::optional<Reduction> Found = (this->*Attempt)(A, B, Sign))
      return Found;
  return std::nullopt;
}

const std::optional<Division::Reduction> &
Division::reduce(const Polynomial &A, const Polynomial &B) {
  const auto [Entry, IsNew] = Reductions.try_emplace({A, B});
  if (IsNew && !B.isZero() && Work.spend(4 + A.size()))
    Entry->second = findReduction(A, B);
  if (Entry->second)
    Used.insert(Entry->second->By);
  return Entry->second;
}

/// An X and a C for which \p A is X / C.
std::optional<std::pair<Polynomial, Polynomial>>
Division::asQuotient(const Polynomial &A) {
  for (const Summand &S : A.summands()) {
    const Atom *Inner = Known.asAtom(S, Atom::Quotient);
    if (!Inner || !Work.spend())
      continue;
    const Polynomial Dividend = Inner->Dividend + Inner->Divisor * (A - S);
    if (A.size() == 1 ||
        (Known.isNonNegative(Inner->Dividend) && Known.isNonNegative(Dividend)))
      return std::pair(Dividend, Inner->Divisor);
  }
  return std::nullopt;
}

Polynomial Division::quotient(const Polynomial &A, const Polynomial &B) {
  if (A.isZero())
    return A;
  if (const std::optional<Reduction> &R = reduce(A, B))
    return R->Multiple + quotient(R->Dividend, R->Divisor) * R->Sign;
  if (const auto Nested = asQuotient(A);
      Nested && Depth < MaxDepth && isManageableProduct(Nested->second, B)) {
    const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
    Used.insert(Law::NestedQuotient);
    return quotient(Nested->first, Nested->second * B);
  }
  return Known.derived(Atom::Quotient, A, B);
}

/// \p A with `x` in place of each `x % m` and each wrapped `x` that is
/// congruent to it modulo \p Modulus.
Polynomial Division::dropInnerModuli(const Polynomial &A,
                                     const Polynomial &Modulus,
                                     bool WrapsOnly) {
  const auto Drops = [&](const Summand &S, AtomId Id) {
    const Atom &Inner = Known[Id];
    return (Inner.isWrap() || (Inner.Kind == Atom::Remainder && !WrapsOnly)) &&
           exactQuotient(Inner.Divisor * S.Coefficient, Modulus);
  };
  Polynomial Result = A;
  for (const Summand &S : A.summands()) {
    if (llvm::none_of(S.Factors, [&](AtomId Id) { return Drops(S, Id); }))
      continue;
    if (!Work.spend(Result.size()))
      break;
    Polynomial Product = S.Coefficient;
    for (const AtomId Id : S.Factors) {
      const Polynomial &Inner = Known[Id].Dividend;
      const bool Expands = Drops(S, Id) && isManageableProduct(Product, Inner);
      Product = Product * (Expands ? Inner : Polynomial::atom(Id));
    }
    Result = Result - S + Product;
  }
  return Result;
}

Polynomial Division::remainder(const Polynomial &A, const Polynomial &B) {
  if (A.isZero())
    return A;
  if (const std::optional<Reduction> &R = reduce(A, B))
    return R->Rest + R->Scale * remainder(R->Dividend, R->Divisor);
  if (Depth >= MaxDepth || B.isZero())
    return Known.derived(Atom::Remainder, A, B);
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  if (const Atom *Inner = Known.asAtom(A, Atom::Remainder);
      Inner && exactQuotient(Inner->Divisor, B)) {
    Used.insert(Law::NestedRemainder);
    return remainder(Inner->Dividend, B);
  }
  if (const auto Nested = asQuotient(A);
      Nested && isManageableProduct(Nested->second, B)) {
    Used.insert(Law::DigitOfRemainder);
    return quotient(remainder(Nested->first, Nested->second * B),
                    Nested->second);
  }
  if (const Polynomial Congruent = dropInnerModuli(A, B, false);
      Congruent != A && Known.isNonNegative(A)) {
    const bool StaysNonNegative = Known.isNonNegative(Congruent);
    if (const std::optional<unsigned> Count = exactLog2(B);
        StaysNonNegative || Count) {
      Used.insert(Law::CongruentDividend);
      return StaysNonNegative ? remainder(Congruent, B)
                              : wrap(Congruent, *Count, false);
    }
  }
  if (B.isConstant() && B.constant() > 0)
    if (const Split Parts = reduceCoefficients(A, B.constant(), false);
        !Parts.Multiple.isZero() && Known.isNonNegative(A) &&
        Known.isNonNegative(Parts.Rest)) {
      Used.insert(Law::ReduceCoefficients);
      return remainder(Parts.Rest, B);
    }
  return Known.derived(Atom::Remainder, A, B);
}

/// `(i * 4 + j) >> 5` is `i >> 3`, if `j` lies between 0 and 3.
std::optional<Polynomial> Division::shiftInTwoSteps(const Polynomial &A,
                                                    unsigned Count) {
  for (const Summand &S : A.summands()) {
    const Integer First = gcd(S.Coefficient, powerOfTwo(Count));
    if (First == 1 || S.Factors.empty())
      continue;
    const Split Parts = splitOff(A, First);
    const Interval Low = Known.rangeOf(Parts.Rest);
    const Integer Carry = floorDiv(Low.Min, First);
    if (Carry == floorDiv(Low.Max, First))
      return floorShift(Parts.Multiple + Carry,
                        Count - exactLog2(First).value_or(0));
  }
  return std::nullopt;
}

Polynomial Division::floorShift(const Polynomial &A, unsigned Count) {
  const Integer By = powerOfTwo(Count);
  if (Known.isNonNegative(A)) {
    Used.insert(Law::ShiftIsDivision);
    return quotient(A, By);
  }
  const Split Parts = reduceCoefficients(A, By, true);
  if (!Parts.Multiple.isZero()) {
    Used.insert(Law::ShiftOutMultiples);
    return Parts.Multiple + floorShift(Parts.Rest, Count);
  }
  if (const Atom *Inner = Known.asAtom(A, Atom::Floor)) {
    Used.insert(Law::NestedShift);
    return floorShift(Inner->Dividend, Count + Inner->Width);
  }
  if (std::optional<Polynomial> Result = shiftInTwoSteps(A, Count)) {
    Used.insert(Law::ShiftInTwoSteps);
    return std::move(*Result);
  }
  return Known.derived(Atom::Floor, A, By, Count);
}

Polynomial Division::lowBits(const Polynomial &A, unsigned Count) {
  if (Known.isNonNegative(A)) {
    Used.insert(Law::ShiftIsDivision);
    return remainder(A, powerOfTwo(Count));
  }
  if (const Atom *Inner = Known.asAtom(A, Atom::Floor)) {
    Used.insert(Law::DigitOfRemainder);
    return floorShift(lowBits(Inner->Dividend, Inner->Width + Count),
                      Inner->Width);
  }
  return Count == 0 ? Polynomial() : wrap(A, Count, false);
}

Polynomial Division::unwrap(const Polynomial &A, unsigned Width) {
  const Integer Modulus = powerOfTwo(Width);
  const Integer Half = Modulus / 2;
  // The number that some digits make up may itself be wrapped.
  Polynomial Congruent = A;
  do {
    const Polynomial Next = dropInnerModuli(Congruent, Modulus, true);
    if (Next == Congruent || !isManageable(Next))
      break;
    Used.insert(Law::DropInnerWrap);
    Congruent = recombine(Next);
  } while (Work.spend(Congruent.size()));
  Polynomial Excess;
  for (const Summand &S : Congruent.summands())
    if (S.Coefficient > Half || S.Coefficient <= -Half)
      Excess =
          Excess +
          Summand{ceilDiv(S.Coefficient - Half, Modulus) * Modulus, S.Factors};
  return Congruent - Excess;
}

Polynomial Division::wrap(const Polynomial &A, unsigned Width, bool Signed) {
  const Interval Range = Interval::ofWidth(Width, Signed);
  if (Known.isWithin(A, Range))
    return A;
  Polynomial Congruent = unwrap(A, Width);
  if (Congruent != A && Known.isWithin(Congruent, Range))
    return Congruent;
  const Integer Modulus = powerOfTwo(Width);
  const Interval Values = Known.rangeOf(Congruent);
  const Integer Turns = floorDiv(Values.Min - Range.Min, Modulus);
  if (Turns == floorDiv(Values.Max - Range.Min, Modulus)) {
    Used.insert(Law::SingleTurn);
    return Congruent - Turns * Modulus;
  }
  return Known.derived(Signed ? Atom::SignedWrap : Atom::Wrap, Congruent,
                       Modulus, Width);
}

} // namespace fold
