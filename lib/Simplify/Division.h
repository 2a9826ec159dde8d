// The algebra of `/`, `%`, shifts and wrapping. `Division::quotient` and
// `Division::remainder` apply named laws until none applies.

#ifndef FOLD_SIMPLIFY_DIVISION_H
#define FOLD_SIMPLIFY_DIVISION_H

#include "Simplify/Bounds.h"
#include "Simplify/Law.h"

namespace fold {

/// Division and wrapping of polynomials, over the unbounded integers. Each
/// result is in a normal form, and holds wherever the divisor is not zero.
///
/// A digit is always a quotient of a remainder: `x / a % b` is `x % (a*b) / a`.
class Division {
public:
  Division(Bounds &Known, Budget &Work) : Known(Known), Work(Work) {}

  Polynomial quotient(const Polynomial &A, const Polynomial &B);
  Polynomial remainder(const Polynomial &A, const Polynomial &B);
  /// `A >> Count` and `A & (2^Count - 1)`, in two's complement.
  Polynomial floorShift(const Polynomial &A, unsigned Count);
  Polynomial lowBits(const Polynomial &A, unsigned Count);
  /// \p A converted to an integer type.
  Polynomial wrap(const Polynomial &A, unsigned Width, bool Signed);
  /// The plainest polynomial that is congruent to \p A modulo 2^\p Width.
  Polynomial unwrap(const Polynomial &A, unsigned Width);
  /// Joins the quotients and remainders in a sum that are parts of one number.
  Polynomial recombine(Polynomial Sum);

  /// A sum, written in another way.
  struct Restatement {
    Law By;
    Polynomial Sum;
  };
  /// The sums that one law of recombination makes of \p Sum.
  llvm::SmallVector<Restatement, 2> restatements(const Polynomial &Sum);

  /// The laws that were applied since this was last reset.
  Laws &lawsUsed() { return Used; }

  /// To be called when more has become known.
  void forget() { Reductions.clear(); }

private:
  /// How many nested quotients and remainders one division takes apart.
  static constexpr unsigned MaxDepth = 16;

  /// One step that makes a division simpler, after which
  /// A / B = `Multiple` + `Sign` * (`Dividend` / `Divisor`), and
  /// A % B = `Rest` + `Scale` * (`Dividend` % `Divisor`).
  struct Reduction {
    Law By;
    Polynomial Dividend;
    Polynomial Divisor = Polynomial::one();
    Polynomial Multiple;
    Polynomial Rest;
    Integer Sign{1};
    Polynomial Scale = Integer(1);

    /// A step that leaves nothing to divide.
    static Reduction complete(Law By, const Split &Parts) {
      return {.By = By, .Multiple = Parts.Multiple, .Rest = Parts.Rest};
    }
  };

  const std::optional<Reduction> &reduce(const Polynomial &A,
                                         const Polynomial &B);
  std::optional<Reduction> findReduction(const Polynomial &A,
                                         const Polynomial &B);
  std::optional<Reduction> resolve(const Polynomial &A, const Polynomial &B,
                                   int Sign);
  std::optional<Reduction> resolveByCongruence(const Polynomial &A,
                                               const Polynomial &B, int Sign);
  std::optional<Reduction> splitMultiples(const Polynomial &A,
                                          const Polynomial &B, int Sign);
  std::optional<Reduction> divideInTwoSteps(const Polynomial &A,
                                            const Polynomial &B, int Sign);
  std::optional<Reduction> mirror(const Polynomial &A, const Polynomial &B,
                                  int Sign);
  std::optional<Polynomial> shiftInTwoSteps(const Polynomial &A,
                                            unsigned Count);
  bool isSmaller(const Polynomial &A, const Polynomial &B);
  bool agreeInSign(const Polynomial &A, const Polynomial &Rest, int Sign);
  std::optional<Polynomial> signSource(const Polynomial &P);
  std::optional<std::pair<Polynomial, Polynomial>>
  asQuotient(const Polynomial &A);
  Polynomial dropInnerModuli(const Polynomial &A, const Polynomial &Modulus,
                             bool WrapsOnly);
  llvm::SmallVector<Restatement, 2> otherForms(const Polynomial &Sum,
                                               AtomId Id);
  std::optional<Restatement> lighterForm(const Polynomial &Sum);

  Bounds &Known;
  Budget &Work;
  unsigned Depth = 0;
  Laws Used;
  std::map<std::pair<Polynomial, Polynomial>, std::optional<Reduction>>
      Reductions;
};

} // namespace fold

#endif
