#include "Simplify/Comparison.h"
#include "Simplify/Rebuild.h"

namespace fold {
namespace {

/// `Variable op Bound`, over the unbounded integers.
struct Relation {
  Op Kind;
  Polynomial Variable;
  Integer Bound;

  bool isEquality() const { return Kind == Op::Equal || Kind == Op::NotEqual; }
  /// Whether the bound itself is on the upper side of the divide.
  bool cutsBelowBound() const {
    return Kind == Op::Less || Kind == Op::GreaterEqual;
  }
  void negate() {
    *this = {infoOf(Kind).Mirror.value_or(Kind), -Variable, -Bound};
  }
};

void divideOutFactor(Relation &R, Bounds &Known) {
  Summand Common = R.Variable.content();
  llvm::erase_if(Common.Factors, [&](AtomId Id) {
    const Polynomial Factor = Polynomial::atom(Id);
    return R.Bound != 0 || R.Variable.size() == 1 ||
           !(R.isEquality() ? Known.isNonZero(Factor)
                            : Known.isPositive(Factor));
  });
  const std::optional<Polynomial> Reduced =
      exactQuotient(R.Variable, Polynomial(Common));
  if (!Reduced || (R.isEquality() && R.Bound % Common.Coefficient != 0))
    return;
  R.Variable = *Reduced;
  R.Bound = R.cutsBelowBound() ? ceilDiv(R.Bound, Common.Coefficient)
                               : floorDiv(R.Bound, Common.Coefficient);
}

/// `x / 4 < 3` and `x >> 2 < 3` are `x < 12`, and `u / 4 == 0` is `u < 4`.
void multiplyOutDivisor(Relation &R, const Bounds &Known) {
  const Atom *Floor = Known.asAtom(R.Variable, Atom::Floor);
  const Atom *Inner = Floor ? Floor : Known.asAtom(R.Variable, Atom::Quotient);
  if (!Inner || !Inner->Divisor.isConstant() || Inner->Divisor.constant() <= 0)
    return;
  if (R.isEquality() && R.Bound == Inner->Range.Min)
    R = {R.Kind == Op::Equal ? Op::Less : Op::GreaterEqual, R.Variable,
         R.Bound + 1};
  if (R.isEquality())
    return;
  const Integer Divisor = Inner->Divisor.constant();
  const Integer Cut = R.cutsBelowBound() ? R.Bound : R.Bound + 1;
  const Integer Least =
      Floor || Cut > 0 ? Cut * Divisor : (Cut - 1) * Divisor + 1;
  R.Variable = Inner->Dividend.withoutConstant();
  R.Bound =
      (R.cutsBelowBound() ? Least : Least - 1) - Inner->Dividend.constant();
}

/// `a < b + 1` is `a <= b`.
void absorbUnitBound(Relation &R) {
  if (R.isEquality() || R.Bound != (R.cutsBelowBound() ? 1 : -1))
    return;
  R.Kind = infoOf(opposite(R.Kind)).Mirror.value_or(R.Kind);
  R.Bound = 0;
}

/// Writes \p R with the negative summands on the right, and the bound wherever
/// it is safe. In \p Modular arithmetic the sides need only be congruent.
Term write(Relation R, Rebuilder &Builder, const Bounds &Known, bool Modular) {
  Polynomial Left;
  Polynomial Right;
  for (const Summand &S : R.Variable.summands())
    S.Coefficient > 0 ? Left = Left + S : Right = Right - S;
  if (!Right.isZero())
    absorbUnitBound(R);
  const auto Side = [&](const Polynomial &P) {
    return Modular ? Builder.congruentTo(P) : Builder.exactly(P);
  };
  const auto Compare = [&](const Polynomial &A, const Polynomial &B) {
    if (Known.positionOf(B) < Known.positionOf(A))
      return Builder.combine(infoOf(R.Kind).Mirror.value_or(R.Kind),
                             {Side(B), Side(A)});
    return Builder.combine(R.Kind, {Side(A), Side(B)});
  };
  const Term Best =
      cheaper(Compare(Left, Right + R.Bound), Compare(Left - R.Bound, Right));
  return Right.isZero() ? Best : cheaper(Best, Compare(R.Variable, R.Bound));
}

std::optional<Relation> relationOf(Op Kind, const Polynomial &Difference) {
  if (Difference.isConstant())
    return std::nullopt;
  Relation R{Kind, Difference.withoutConstant(), -Difference.constant()};
  if (R.Variable.isAllNegative())
    R.negate();
  return R;
}

} // namespace

Term rebuildComparison(Term T, Prover &Here) {
  NormalForm &Form = Here.normalForm();
  const Type Ty = T->left()->Ty;
  const Polynomial Difference = Form.division().recombine(
      Form.valueOf(T->left()) - Form.valueOf(T->right()));
  std::optional<Relation> Exact = relationOf(T->Kind, Difference);
  if (!Exact)
    return nullptr;
  Rebuilder Builder(Here, T, Ty);
  divideOutFactor(*Exact, Form.bounds());
  Term Best = write(*Exact, Builder, Form.bounds(), false);
  multiplyOutDivisor(*Exact, Form.bounds());
  Best = cheaper(Best, write(*Exact, Builder, Form.bounds(), false));
  if (!T->isIn({Op::Equal, Op::NotEqual}) || !Here.pool().semantics().wraps(Ty))
    return Best;

  // Two values of one type are equal if they are congruent, and an odd factor
  // has an inverse.
  const Polynomial Residue = Form.division().unwrap(Difference, Ty.Width);
  std::optional<Relation> Modular = relationOf(T->Kind, Residue);
  if (!Modular)
    return Here.pool().boolean(Residue.isZero() == T->is(Op::Equal));
  const Integer Common = Modular->Variable.content().Coefficient;
  if (const std::optional<Polynomial> Reduced =
          exactQuotient(Modular->Variable, Common);
      Reduced && Common % 2 != 0 && Modular->Bound % Common == 0)
    *Modular = {T->Kind, *Reduced, Modular->Bound / Common};
  return cheaper(Best, write(*Modular, Builder, Form.bounds(), true));
}

} // namespace fold
