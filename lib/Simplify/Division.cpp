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

/// An X such that \p P is never negative where X is not, and never positive
/// where X is not: every summand is a positive multiple of a digit of X.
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

std::optional<Split> Division::splitMultiples(const Polynomial &A,
                                              const Polynomial &B, int Sign) {
  llvm::SmallVector<Split, 2> Candidates;
  if (B.isConstant() && Sign != 0)
    Candidates.push_back(scaled(
        reduceCoefficients(Sign > 0 ? A : -A, B.constant(), true), Sign));
  Candidates.push_back(splitOff(A, B));
  for (Split &Parts : Candidates)
    if (!Parts.Multiple.isZero() && agreeInSign(A, Parts.Rest, Sign))
      return std::move(Parts);
  return std::nullopt;
}

/// The quotient and the remainder, if neither needs a division.
std::optional<Split> Division::resolve(const Polynomial &A, const Polynomial &B,
                                       int Sign) {
  if (isSmaller(A, B))
    return Split{{}, A};
  if (Split Parts = splitOff(A, B); !Parts.Multiple.isZero() &&
                                    agreeInSign(A, Parts.Rest, Sign) &&
                                    isSmaller(Parts.Rest, B))
    return Parts;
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
    return scaled(Shifted, Sign);
  }
  const Integer By = B.constant();
  for (const Split &Parts : {Split{{}, Magnitude}, splitOff(Magnitude, B),
                             reduceCoefficients(Magnitude, By, false)}) {
    const Interval Range = Known.rangeOf(Parts.Rest);
    const Integer Times = floorDiv(Range.Min, By);
    if (Times == floorDiv(Range.Max, By))
      return scaled({Parts.Multiple + Times, Parts.Rest - Times * By}, Sign);
  }
  return std::nullopt;
}

/// Where `x % m` is known to be r, x is `x / m * m + r`.
std::optional<Split> Division::resolveByCongruence(const Polynomial &A,
                                                   const Polynomial &B,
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
    if (std::optional<Split> Result = resolve(
            Parts.Multiple * (Whole + Fact.Range.Min) + Parts.Rest, B, Sign))
      return Result;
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
    if (std::optional<Split> Parts = resolve(A, First, Sign); Parts && Second)
      return Reduction{.Dividend = Parts->Multiple,
                       .Divisor = *Second,
                       .Rest = Parts->Rest,
                       .Scale = First};
  }
  return std::nullopt;
}

std::optional<Division::Reduction>
Division::findReduction(const Polynomial &A, const Polynomial &B) {
  const auto Resolved = [](const Split &Parts) {
    return Reduction{.Divisor = Polynomial::one(),
                     .Multiple = Parts.Multiple,
                     .Rest = Parts.Rest};
  };
  if (A.isConstant() && B.isConstant())
    return Resolved({A.constant() / B.constant(), A.constant() % B.constant()});
  if (std::optional<Polynomial> Exact = exactQuotient(A, B))
    return Resolved({*Exact, {}});
  if (B.isAllNegative())
    return Reduction{.Dividend = A, .Divisor = -B, .Sign = Integer(-1)};
  if (A.isAllNegative())
    return Reduction{.Dividend = -A,
                     .Divisor = B,
                     .Sign = Integer(-1),
                     .Scale = -Polynomial::one()};
  if (const Polynomial Common = commonFactor(A.content(), B.content());
      Common != Polynomial::one()) {
    const std::optional<Polynomial> Dividend = exactQuotient(A, Common);
    const std::optional<Polynomial> Divisor = exactQuotient(B, Common);
    if (Dividend && Divisor)
      return Reduction{
          .Dividend = *Dividend, .Divisor = *Divisor, .Scale = Common};
  }
  const int Sign = Known.signOf(A);
  if (const std::optional<Split> Parts = resolve(A, B, Sign))
    return Resolved(*Parts);
  if (const std::optional<Split> Parts = resolveByCongruence(A, B, Sign))
    return Resolved(*Parts);
  if (const std::optional<Split> Parts = splitMultiples(A, B, Sign))
    return Reduction{
        .Dividend = Parts->Rest, .Divisor = B, .Multiple = Parts->Multiple};
  return divideInTwoSteps(A, B, Sign);
}

const std::optional<Division::Reduction> &
Division::reduce(const Polynomial &A, const Polynomial &B) {
  const auto [Entry, IsNew] = Reductions.try_emplace({A, B});
  if (IsNew && !B.isZero() && Work.spend(4 + A.size()))
    Entry->second = findReduction(A, B);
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
      Inner && exactQuotient(Inner->Divisor, B))
    return remainder(Inner->Dividend, B);
  if (const auto Nested = asQuotient(A);
      Nested && isManageableProduct(Nested->second, B))
    return quotient(remainder(Nested->first, Nested->second * B),
                    Nested->second);
  if (const Polynomial Plain = dropInnerModuli(A, B, false);
      Plain != A && Known.isNonNegative(A)) {
    if (Known.isNonNegative(Plain))
      return remainder(Plain, B);
    if (const std::optional<unsigned> Count = exactLog2(B))
      return wrap(Plain, *Count, false);
  }
  return Known.derived(Atom::Remainder, A, B);
}

Polynomial Division::floorShift(const Polynomial &A, unsigned Count) {
  const Integer By = powerOfTwo(Count);
  if (Known.isNonNegative(A))
    return quotient(A, By);
  const Split Parts = reduceCoefficients(A, By, true);
  if (!Parts.Multiple.isZero())
    return Parts.Multiple + floorShift(Parts.Rest, Count);
  if (const Atom *Inner = Known.asAtom(A, Atom::Floor))
    return floorShift(Inner->Dividend, Count + Inner->Width);
  return Known.derived(Atom::Floor, A, By, Count);
}

Polynomial Division::lowBits(const Polynomial &A, unsigned Count) {
  if (Known.isNonNegative(A))
    return remainder(A, powerOfTwo(Count));
  return Count == 0 ? Polynomial() : wrap(A, Count, false);
}

Polynomial Division::unwrap(const Polynomial &A, unsigned Width) {
  const Integer Modulus = powerOfTwo(Width);
  const Integer Half = Modulus / 2;
  // The number that some digits make up may itself be wrapped.
  Polynomial Plain = A;
  do {
    const Polynomial Next = dropInnerModuli(Plain, Modulus, true);
    if (Next == Plain || !isManageable(Next))
      break;
    Plain = recombine(Next);
  } while (Work.spend(Plain.size()));
  Polynomial Excess;
  for (const Summand &S : Plain.summands())
    if (S.Coefficient > Half || S.Coefficient <= -Half)
      Excess =
          Excess +
          Summand{ceilDiv(S.Coefficient - Half, Modulus) * Modulus, S.Factors};
  return Plain - Excess;
}

Polynomial Division::wrap(const Polynomial &A, unsigned Width, bool Signed) {
  const Interval Range = Interval::ofWidth(Width, Signed);
  if (Known.isWithin(A, Range))
    return A;
  Polynomial Plain = unwrap(A, Width);
  if (Plain != A && Known.isWithin(Plain, Range))
    return Plain;
  const Integer Modulus = powerOfTwo(Width);
  const Interval Values = Known.rangeOf(Plain);
  const Integer Turns = floorDiv(Values.Min - Range.Min, Modulus);
  if (Turns == floorDiv(Values.Max - Range.Min, Modulus))
    return Plain - Turns * Modulus;
  return Known.derived(Signed ? Atom::SignedWrap : Atom::Wrap, Plain, Modulus,
                       Width);
}

} // namespace fold
