#include "Algebra/Polynomial.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>
#include <iterator>

namespace fold {
namespace {

/// Multiplying two monomials by a third keeps this order, as division needs.
bool precedes(const Monomial &A, const Monomial &B) {
  return A.size() != B.size() ? A.size() < B.size() : A < B;
}

void multiply(Summand &S, const Summand &By) {
  S.Coefficient *= By.Coefficient;
  for (const AtomId Id : By.Factors)
    S.Factors.insert(llvm::upper_bound(S.Factors, Id), Id);
}

bool divides(const Summand &B, const Summand &A) {
  return std::includes(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                       B.Factors.end()) &&
         (B.Coefficient == 1 || A.Coefficient % B.Coefficient == 0);
}

} // namespace

std::optional<Summand> exactQuotient(const Summand &A, const Summand &B) {
  if (!divides(B, A))
    return std::nullopt;
  Summand Result{A.Coefficient / B.Coefficient, {}};
  std::set_difference(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                      B.Factors.end(), std::back_inserter(Result.Factors));
  return Result;
}

Summand commonFactor(const Summand &A, const Summand &B) {
  Summand Result{gcd(A.Coefficient, B.Coefficient), {}};
  std::set_intersection(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                        B.Factors.end(), std::back_inserter(Result.Factors));
  return Result;
}

Polynomial::Polynomial(Summand S) {
  if (S.Coefficient != 0)
    Summands.push_back(std::move(S));
}

Polynomial::Polynomial(const Integer &N) {
  if (N != 0)
    Summands.emplace_back().Coefficient = N;
}

Polynomial Polynomial::atom(AtomId Id) {
  Polynomial Result = Integer(1);
  Result.Summands.front().Factors.push_back(Id);
  return Result;
}

Integer Polynomial::constant() const {
  return !isZero() && Summands.front().Factors.empty()
             ? Summands.front().Coefficient
             : Integer();
}

Polynomial Polynomial::withoutConstant() const {
  Polynomial Result = *this;
  if (!isZero() && Summands.front().Factors.empty())
    Result.Summands.erase(Result.Summands.begin());
  return Result;
}

std::optional<AtomId> Polynomial::asAtom() const {
  if (size() != 1 || Summands.front().Coefficient != 1 ||
      Summands.front().Factors.size() != 1)
    return std::nullopt;
  return Summands.front().Factors.front();
}

Summand Polynomial::content() const {
  if (isZero())
    return {};
  Summand Result{abs(Summands.front().Coefficient), Summands.front().Factors};
  for (const Summand &S : summands().drop_front())
    Result = commonFactor(Result, S);
  return Result;
}

bool Polynomial::isAllNegative() const {
  return !isZero() && llvm::all_of(Summands, [](const Summand &S) {
    return S.Coefficient < 0;
  });
}

Polynomial Polynomial::merge(const Polynomial &A, const Polynomial &B,
                             bool Subtract) {
  Polynomial Result;
  Result.Summands.reserve(std::max(A.size(), B.size()));
  const Summand *I = A.Summands.begin();
  for (const Summand &Next : B.Summands) {
    for (; I != A.Summands.end() && precedes(I->Factors, Next.Factors); ++I)
      Result.Summands.emplace_back(*I);
    Integer Sum = Subtract ? -Next.Coefficient : Next.Coefficient;
    if (I != A.Summands.end() && I->Factors == Next.Factors)
      Sum += I++->Coefficient;
    if (Sum != 0)
      Result.Summands.emplace_back(Next).Coefficient = std::move(Sum);
  }
  Result.Summands.append(I, A.Summands.end());
  return Result;
}

Polynomial operator+(const Polynomial &A, const Polynomial &B) {
  return Polynomial::merge(A, B, false);
}

Polynomial operator-(const Polynomial &A, const Polynomial &B) {
  return Polynomial::merge(A, B, true);
}

Polynomial operator*(const Polynomial &A, const Polynomial &B) {
  if (A.size() < B.size())
    return B * A;
  const auto Scaled = [&A](const Summand &By) {
    Polynomial Row = A;
    for (Summand &S : Row.Summands)
      multiply(S, By);
    return Row;
  };
  if (B.size() == 1)
    return Scaled(B.Summands.front());
  Polynomial Result;
  for (const Summand &Factor : B.Summands)
    Result = Result + Scaled(Factor);
  return Result;
}

Polynomial Polynomial::operator-() const {
  Polynomial Result = *this;
  for (Summand &S : Result.Summands)
    S.Coefficient = -S.Coefficient;
  return Result;
}

std::strong_ordering Polynomial::operator<=>(const Polynomial &Other) const {
  if (size() != Other.size())
    return size() <=> Other.size();
  for (const auto [A, B] : llvm::zip_equal(Summands, Other.Summands)) {
    if (A.Factors != B.Factors)
      return precedes(A.Factors, B.Factors) ? std::strong_ordering::less
                                            : std::strong_ordering::greater;
    if (A.Coefficient != B.Coefficient)
      return A.Coefficient <=> B.Coefficient;
  }
  return std::strong_ordering::equal;
}

Polynomial factorableGroup(const Polynomial &P) {
  Polynomial Best;
  const auto Consider = [&](auto Belongs) {
    Polynomial Group;
    for (const Summand &S : P.summands())
      if (Belongs(S))
        Group = Group + S;
    if (Group.size() > std::max<size_t>(Best.size(), 1))
      Best = std::move(Group);
  };
  for (const Summand &Sample : P.summands())
    for (const AtomId Id : Sample.Factors)
      Consider(
          [Id](const Summand &S) { return llvm::is_contained(S.Factors, Id); });
  for (const Summand &Sample : P.summands())
    if (abs(Sample.Coefficient) != 1 && !Sample.Factors.empty())
      Consider([&](const Summand &S) {
        return !S.Factors.empty() && S.Coefficient % Sample.Coefficient == 0;
      });
  return Best;
}

Split splitOff(const Polynomial &Dividend, const Polynomial &Divisor) {
  // A divisor of several summands can give a quotient that grows without need.
  const size_t MostSummands = Dividend.size() + 2;
  if (llvm::none_of(Dividend.summands(), [&](const Summand &S) {
        return divides(Divisor.summands().back(), S);
      }))
    return {{}, Dividend};
  Split Result;
  for (Polynomial Left = Dividend; !Left.isZero();) {
    const Summand Leading = Left.summands().back();
    const std::optional<Summand> Part =
        exactQuotient(Leading, Divisor.summands().back());
    if (Part && Result.Multiple.size() < MostSummands) {
      Result.Multiple = Result.Multiple + *Part;
      Left = Left - Divisor * *Part;
    } else {
      Result.Rest = Result.Rest + Leading;
      Left = Left - Leading;
    }
  }
  return Result;
}

std::optional<Polynomial> exactQuotient(const Polynomial &A,
                                        const Polynomial &B) {
  if (B.isZero() ||
      (!A.isZero() && !divides(B.summands().back(), A.summands().back())))
    return std::nullopt;
  Split Parts = splitOff(A, B);
  if (!Parts.Rest.isZero())
    return std::nullopt;
  return std::move(Parts.Multiple);
}

} // namespace fold
