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

Summand product(const Summand &A, const Summand &B) {
  Summand Result{A.Coefficient * B.Coefficient, {}};
  std::merge(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
             B.Factors.end(), std::back_inserter(Result.Factors));
  return Result;
}

} // namespace

std::optional<Summand> exactQuotient(const Summand &A, const Summand &B) {
  if (!std::includes(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                     B.Factors.end()) ||
      A.Coefficient % B.Coefficient != 0)
    return std::nullopt;
  Summand Result{A.Coefficient / B.Coefficient, {}};
  std::set_difference(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                      B.Factors.end(), std::back_inserter(Result.Factors));
  return Result;
}

Summand commonFactor(const Summand &A, const Summand &B) {
  Summand Result{gcd(abs(A.Coefficient), abs(B.Coefficient)), {}};
  std::set_intersection(A.Factors.begin(), A.Factors.end(), B.Factors.begin(),
                        B.Factors.end(), std::back_inserter(Result.Factors));
  return Result;
}

Polynomial::Polynomial(Summand S) {
  if (S.Coefficient != 0)
    Summands.push_back(std::move(S));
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

Polynomial operator+(const Polynomial &A, const Polynomial &B) {
  Polynomial Result;
  Result.Summands.reserve(std::max(A.size(), B.size()));
  const Summand *I = A.Summands.begin();
  const Summand *J = B.Summands.begin();
  while (I != A.Summands.end() && J != B.Summands.end()) {
    if (I->Factors != J->Factors) {
      Result.Summands.push_back(precedes(I->Factors, J->Factors) ? *I++ : *J++);
      continue;
    }
    if (Integer Sum = I->Coefficient + J->Coefficient; Sum != 0)
      Result.Summands.push_back({std::move(Sum), I->Factors});
    ++I;
    ++J;
  }
  Result.Summands.append(I, A.Summands.end());
  Result.Summands.append(J, B.Summands.end());
  return Result;
}

Polynomial operator*(const Polynomial &A, const Polynomial &B) {
  if (A.size() < B.size())
    return B * A;
  Polynomial Result;
  for (const Summand &Factor : B.Summands) {
    Polynomial Row;
    for (const Summand &S : A.Summands)
      Row.Summands.push_back(product(S, Factor));
    Result = Result.isZero() ? std::move(Row) : Result + Row;
  }
  return Result;
}

Polynomial Polynomial::operator-() const {
  Polynomial Result = *this;
  for (Summand &S : Result.Summands)
    S.Coefficient = -S.Coefficient;
  return Result;
}

bool Polynomial::operator<(const Polynomial &Other) const {
  if (size() != Other.size())
    return size() < Other.size();
  for (const auto [A, B] : llvm::zip_equal(Summands, Other.Summands)) {
    if (A.Factors != B.Factors)
      return precedes(A.Factors, B.Factors);
    if (A.Coefficient != B.Coefficient)
      return A.Coefficient < B.Coefficient;
  }
  return false;
}

Split splitOff(const Polynomial &Dividend, const Polynomial &Divisor) {
  // A divisor of several summands can give a quotient that grows without need.
  const size_t MostSummands = Dividend.size() + 2;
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
      (!A.isZero() && !exactQuotient(A.summands().back(), B.summands().back())))
    return std::nullopt;
  Split Parts = splitOff(A, B);
  if (!Parts.Rest.isZero())
    return std::nullopt;
  return std::move(Parts.Multiple);
}

} // namespace fold
