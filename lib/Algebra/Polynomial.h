// `Polynomial` is a sum of products of unknowns with exact coefficients: the
// form in which the simplifier reasons about integer terms.

#ifndef FOLD_ALGEBRA_POLYNOMIAL_H
#define FOLD_ALGEBRA_POLYNOMIAL_H

#include "Algebra/Integer.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace fold {

/// An unknown integer. What it stands for is up to the polynomial's owner.
using AtomId = unsigned;

/// A product of atoms in ascending order; empty for 1.
using Monomial = llvm::SmallVector<AtomId, 4>;

struct Summand {
  Integer Coefficient;
  Monomial Factors;

  bool operator==(const Summand &) const = default;
};

/// \p A divided by \p B, if that is exact.
std::optional<Summand> exactQuotient(const Summand &A, const Summand &B);

/// The greatest common divisor, with a positive coefficient.
Summand commonFactor(const Summand &A, const Summand &B);

/// A polynomial with exact coefficients. Equal polynomials have equal summands.
class Polynomial {
public:
  Polynomial() = default;
  // NOLINTBEGIN(google-explicit-constructor): so that `P + N` is one too.
  Polynomial(Summand S);
  Polynomial(const Integer &N);
  // NOLINTEND(google-explicit-constructor)
  static Polynomial atom(AtomId Id);
  static Polynomial one() { return Integer(1); }

  /// Lowest degree first, so a constant comes first.
  llvm::ArrayRef<Summand> summands() const { return Summands; }
  size_t size() const { return Summands.size(); }
  bool isZero() const { return Summands.empty(); }
  bool isConstant() const {
    return isZero() || Summands.back().Factors.empty();
  }
  Integer constant() const;
  Polynomial withoutConstant() const;
  /// The atom, if the polynomial is nothing else.
  std::optional<AtomId> asAtom() const;
  /// The greatest summand that divides all of them; zero for zero.
  Summand content() const;
  bool isAllNegative() const;

  friend Polynomial operator+(const Polynomial &A, const Polynomial &B);
  friend Polynomial operator-(const Polynomial &A, const Polynomial &B);
  friend Polynomial operator*(const Polynomial &A, const Polynomial &B);
  Polynomial operator-() const;
  bool operator==(const Polynomial &) const = default;
  /// An arbitrary total order, for maps.
  std::strong_ordering operator<=>(const Polynomial &Other) const;

private:
  static Polynomial merge(const Polynomial &A, const Polynomial &B,
                          bool Subtract);

  llvm::SmallVector<Summand, 2> Summands;
};

Polynomial operator+(const Polynomial &A, const Polynomial &B);
Polynomial operator-(const Polynomial &A, const Polynomial &B);

/// The k for which \p P is the constant 2^k.
inline std::optional<unsigned> exactLog2(const Polynomial &P) {
  return P.isConstant() ? exactLog2(P.constant()) : std::nullopt;
}

/// The largest group of summands with a common atom or a common coefficient.
Polynomial factorableGroup(const Polynomial &P);

/// Dividend = Divisor * `Multiple` + `Rest`.
struct Split {
  Polynomial Multiple;
  Polynomial Rest;
};

/// Takes from \p Dividend the multiples of \p Divisor that divide without a
/// fraction. \p Divisor is not zero.
Split splitOff(const Polynomial &Dividend, const Polynomial &Divisor);

/// \p A divided by \p B, if that is a polynomial.
std::optional<Polynomial> exactQuotient(const Polynomial &A,
                                        const Polynomial &B);

} // namespace fold

#endif
