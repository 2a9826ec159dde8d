// `Bounds` owns the unknowns of the normal form, and proves inequalities
// between polynomials from ranges and facts. Most questions come down to
// `isNonNegative`.

#ifndef FOLD_SIMPLIFY_BOUNDS_H
#define FOLD_SIMPLIFY_BOUNDS_H

#include "Algebra/Budget.h"
#include "Algebra/Polynomial.h"
#include "Algebra/Term.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <map>
#include <set>

namespace fold {

/// An integer that a polynomial cannot express.
struct Atom {
  enum Form : uint8_t {
    /// The value of `Source`.
    Opaque,
    /// `Dividend / Divisor` and `Dividend % Divisor`, truncating as in C.
    Quotient,
    Remainder,
    /// `Dividend / Divisor` rounded down, where the divisor is 2^`Width`.
    Floor,
    /// `Dividend` modulo 2^`Width`, as an unsigned or a signed number.
    Wrap,
    SignedWrap,
    /// 2 to the power of `Dividend`, which is the value of the shift count
    /// `Source`, if that is less than `Width`. Otherwise any such power.
    Power,
  };

  Form Kind = Opaque;
  Polynomial Dividend;
  Polynomial Divisor;
  unsigned Width = 0;
  Term Source = nullptr;

  Interval Range;
  /// Polynomials in this atom that are never negative.
  std::vector<Polynomial> Facts;
  /// Roughly how many symbols it takes to write the atom out.
  unsigned Weight = 1;
  /// Where its first leaf is written.
  unsigned Position = 0;

  bool hasConstantDivisor() const {
    return Divisor.isConstant() && Divisor.constant() > 0;
  }
  bool isWrap() const { return Kind == Wrap || Kind == SignedWrap; }
};

/// The atoms of some polynomials, and the inequalities known about them. An
/// answer of false means only that no proof was found.
class Bounds {
public:
  explicit Bounds(Budget &Work) : Work(Work) {}

  const Atom &operator[](AtomId Id) const { return Atoms[Id]; }
  /// The atom that \p P is, if it is one of this kind.
  const Atom *asAtom(const Polynomial &P, Atom::Form Kind) const;
  Polynomial opaque(Term Source, const Interval &Range);
  /// Records that the opaque atom \p Self is at most, or at least, \p Limit.
  void limit(const Polynomial &Self, const Polynomial &Limit, bool IsUpper);
  Polynomial derived(Atom::Form Kind, const Polynomial &Dividend,
                     const Polynomial &Divisor, unsigned Width = 0);
  /// The factor by which a shift of \p Width bits by \p Count, whose value is
  /// \p Exponent, multiplies or divides.
  Polynomial power(Term Count, const Polynomial &Exponent, unsigned Width);
  unsigned weightOf(const Polynomial &P) const;
  unsigned positionOf(const Polynomial &P) const;
  /// The remainders that are known to be constant.
  llvm::ArrayRef<AtomId> congruences() const { return Congruences; }

  /// Records that \p P lies in \p Range, mostly because the input would
  /// overflow otherwise. This is cheap, since it draws no conclusions yet.
  void assumeWithin(const Polynomial &P, const Interval &Range);
  void assumeNonNegative(const Polynomial &P);
  void assumeNonZero(const Polynomial &P);

  Interval rangeOf(const Polynomial &P) const;
  bool isNonNegative(const Polynomial &P);
  bool isPositive(const Polynomial &P) { return isNonNegative(P - Integer(1)); }
  bool isNonZero(const Polynomial &P);
  bool isWithin(const Polynomial &P, const Interval &Range);
  /// 1 if \p P is never negative, otherwise -1 if it is never positive, else 0.
  int signOf(const Polynomial &P);

private:
  Interval rangeOf(const Monomial &M) const;
  void describe(AtomId Id);
  void narrow(AtomId Id, const Interval &Range);
  void propagate(const Polynomial &Relation);
  bool prove(const Polynomial &Goal, unsigned Depth, Budget &Steps);
  bool proveWith(const Polynomial &Goal, const Summand &Part,
                 const Polynomial &Fact, unsigned Depth, Budget &Steps);
  bool proveFromLimits(const Polynomial &Goal);
  bool isFactorWithin(const Summand &S, const Interval &Range);

  Budget &Work;
  std::deque<Atom> Atoms;
  llvm::SmallDenseMap<Term, AtomId, 8> BySource;
  std::map<std::tuple<Atom::Form, unsigned, Polynomial, Polynomial>, AtomId>
      ByDefinition;
  /// Ranges of polynomials with no constant and no common coefficient.
  std::map<Polynomial, Interval> Limits;
  /// Conditions on several atoms, as polynomials that are never negative.
  std::vector<Polynomial> Relations;
  std::set<Polynomial> NonZero;
  std::vector<AtomId> Congruences;
};

} // namespace fold

#endif
