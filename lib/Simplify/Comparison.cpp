#include "Simplify/Comparison.h"
#include "Simplify/Rebuild.h"
#include "Simplify/ValueSet.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// How many digits and divisors one comparison may lose.
constexpr unsigned MaxRounds = 4;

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
  /// The least value that is on the upper side of the divide.
  Integer cut() const { return cutsBelowBound() ? Bound : Bound + 1; }
  void divideAt(const Polynomial &NewVariable, const Integer &Cut) {
    Variable = NewVariable.withoutConstant();
    Bound = Cut - NewVariable.constant() - (cutsBelowBound() ? 0 : 1);
    if (Variable.isAllNegative())
      negate();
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
  if (!Inner || !Inner->hasConstantDivisor())
    return;
  if (R.isEquality() && R.Bound == Inner->Range.Min)
    R = {R.Kind == Op::Equal ? Op::Less : Op::GreaterEqual, R.Variable,
         R.Bound + 1};
  if (R.isEquality())
    return;
  const Integer Divisor = Inner->Divisor.constant();
  const Integer Cut = R.cut();
  R.divideAt(Inner->Dividend,
             Floor || Cut > 0 ? Cut * Divisor : (Cut - 1) * Divisor + 1);
}

/// What the summands of \p P may be multiples of, larger constants first.
llvm::SmallVector<Polynomial> radicesOf(const Polynomial &P) {
  llvm::SmallVector<Polynomial> Radices;
  const auto Add = [&](const Polynomial &Radix) {
    if (Radix != Polynomial::one() && !llvm::is_contained(Radices, Radix))
      Radices.push_back(Radix);
  };
  for (const Summand &A : P.summands())
    for (const Summand &B : P.summands())
      Add(gcd(A.Coefficient, B.Coefficient));
  llvm::sort(Radices, std::greater<>());
  for (const Summand &A : P.summands())
    for (const Summand &B : P.summands())
      if (&A < &B)
        Add(commonFactor(A, B));
  return Radices;
}

/// `i * 4 + f < 512` is `i < 128`, if `f` lies between 0 and 3.
bool dropLowDigit(Relation &R, Prover &Here) {
  Bounds &Known = Here.normalForm().bounds();
  if (R.isEquality() || R.Variable.size() < 2 ||
      !Here.budget().spend(R.Variable.size() * R.Variable.size()))
    return false;
  for (const Polynomial &Radix : radicesOf(R.Variable)) {
    const Split Parts = splitOff(R.Variable, Radix);
    if (Parts.Rest.isZero() || Parts.Multiple.isConstant())
      continue;
    const Polynomial Low = Parts.Rest - R.cut();
    const Integer Carry =
        Radix.isConstant() ? floorDiv(Known.rangeOf(Low).Min, Radix.constant())
                           : Integer(Known.isNonNegative(Low) ? 0 : -1);
    const Polynomial Digit = Low - Radix * Carry;
    if (Known.isPositive(Radix - Digit) && Known.isNonNegative(Digit)) {
      R.divideAt(Parts.Multiple, -Carry);
      return true;
    }
  }
  return false;
}

/// `s * 7 + t * 3 > 0` is `s + t > 0`, if neither is negative.
bool dropWeights(Relation &R, const Bounds &Known) {
  const Integer Cut = R.isEquality() ? Integer(R.Bound == 0 ? 1 : 0) : R.cut();
  Polynomial Sum;
  for (const Summand &S : R.Variable.summands()) {
    if (Cut <= 0 || S.Coefficient < Cut || Known.rangeOf(S).Min < 0)
      return false;
    Sum = Sum + Summand{Integer(1), S.Factors};
  }
  if (Sum == R.Variable)
    return false;
  if (R.isEquality())
    R.Variable = Sum;
  else
    R.divideAt(Sum, 1);
  return true;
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
  // Some bits are set or not; they are not said to be greater than zero.
  if (!R.isEquality() && R.cut() == 1 && Known.asAtom(R.Variable, Atom::Wrap))
    R = {R.Kind == Op::Less || R.Kind == Op::LessEqual ? Op::Equal
                                                       : Op::NotEqual,
         R.Variable, 0};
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

/// `i * 4 + f == j * 4 + g` is `i == j && f == g`, if `f` and `g` are digits.
void compareDigits(const Relation &R, Rebuilder &Builder, Candidates &Out) {
  Bounds &Known = Out.prover().normalForm().bounds();
  if (!R.isEquality() || R.Variable.size() < 2 ||
      !Out.prover().budget().spend(R.Variable.size() * R.Variable.size()))
    return;
  for (const Polynomial &Radix : radicesOf(R.Variable)) {
    const Split Parts = splitOff(R.Variable, Radix);
    const Polynomial Low = Parts.Rest - R.Bound;
    const Integer Carry =
        Radix.isConstant() ? ceilDiv(Known.rangeOf(Low).Min, Radix.constant())
                           : Integer();
    const Polynomial Digit = Low - Radix * Carry;
    const std::optional<Relation> High =
        relationOf(R.Kind, Parts.Multiple + Carry);
    const std::optional<Relation> Rest = relationOf(R.Kind, Digit);
    if (High && Rest && Known.isPositive(Radix - Digit) &&
        Known.isPositive(Radix + Digit))
      Out.offer(Builder.combine(R.Kind == Op::Equal ? Op::And : Op::Or,
                                {write(*High, Builder, Known, false),
                                 write(*Rest, Builder, Known, false)}),
                Law::EqualDigits, RuleGroup::Logic);
  }
}

/// Takes factors, divisors and digits out of \p R, and offers each stage.
void reduce(Relation R, Rebuilder &Builder, Candidates &Out) {
  Bounds &Known = Out.prover().normalForm().bounds();
  Law Last = Law::RebuildComparison;
  for (unsigned Round = 0; Round < MaxRounds && !R.Variable.isZero(); ++Round) {
    divideOutFactor(R, Known);
    Out.offer(write(R, Builder, Known, false), Last, RuleGroup::Logic);
    compareDigits(R, Builder, Out);
    const Polynomial Earlier = R.Variable;
    multiplyOutDivisor(R, Known);
    if (R.Variable != Earlier)
      continue;
    if (dropLowDigit(R, Out.prover()))
      Last = Law::DropLowDigit;
    else if (dropWeights(R, Known))
      Last = Law::DropWeights;
    else
      return;
  }
}

/// \p T as one atom, if it divides by a constant and its normal form is a sum.
std::optional<Polynomial> undividedQuotient(Term T, NormalForm &Form) {
  if (!T->isIn({Op::Divide, Op::ShiftRight}) || Form.valueOf(T).size() < 2)
    return std::nullopt;
  const Polynomial Dividend = Form.valueOf(T->left());
  if (const std::optional<unsigned> Count =
          T->is(Op::ShiftRight) ? shiftCountOf(T) : std::nullopt)
    return Form.bounds().derived(Atom::Floor, Dividend, powerOfTwo(*Count),
                                 *Count);
  const Integer Divisor = T->right()->asInteger().value_or(0);
  if (!T->is(Op::Divide) || Divisor <= 0)
    return std::nullopt;
  return Form.bounds().derived(Atom::Quotient, Dividend, Divisor);
}

/// Two values of one type are equal if they are congruent, and an odd factor
/// has an inverse.
Term writeCongruence(Term T, const Polynomial &Difference, Rebuilder &Builder,
                     Prover &Here) {
  NormalForm &Form = Here.normalForm();
  const Polynomial Residue =
      Form.division().unwrap(Difference, T->left()->Ty.Width);
  std::optional<Relation> Modular = relationOf(T->Kind, Residue);
  if (!Modular)
    return Here.pool().boolean(Residue.isZero() == T->is(Op::Equal));
  const Integer Common = Modular->Variable.content().Coefficient;
  if (const std::optional<Polynomial> Reduced =
          exactQuotient(Modular->Variable, Common);
      Reduced && Common % 2 != 0 && Modular->Bound % Common == 0)
    *Modular = {T->Kind, *Reduced, Modular->Bound / Common};
  return write(*Modular, Builder, Form.bounds(), true);
}

/// The count of a shift of a constant, if \p T depends on nothing else.
Term soleShiftCount(Term T) {
  Term Count = nullptr;
  bool IsSole = true;
  forEachPart(T, [&](Term Part) {
    if (Part->isIn(ShiftOps) && Part->left()->isKnown() && !Part->isKnown() &&
        (!Count || Count == Part->right())) {
      Count = Part->right();
      return false;
    }
    IsSole &=
        Part->isKnown() || (!Part->isIn({Op::Leaf, Op::Barrier, Op::Call}) &&
                            !Part->isIn(BranchOps) && Part->Ty.isInteger());
    return IsSole && !Part->isKnown();
  });
  return IsSole ? Count : nullptr;
}

} // namespace

void rebuildComparison(Candidates &Out) {
  const Term T = Out.subject();
  Prover &Here = Out.prover();
  NormalForm &Form = Here.normalForm();
  const Type Ty = T->left()->Ty;
  const Polynomial Difference = Form.division().recombine(
      Form.valueOf(T->left()) - Form.valueOf(T->right()));
  std::optional<Relation> R = relationOf(T->Kind, Difference);
  if (!R)
    return;
  Rebuilder Builder(Here, T, Ty);
  reduce(*R, Builder, Out);
  // The normal form may have taken apart a quotient that can be multiplied out.
  for (const unsigned Side : {0, 1})
    if (const std::optional<Polynomial> Whole =
            undividedQuotient(T->Operands[Side], Form);
        Whole && T->Operands[1 - Side]->isKnown()) {
      const Polynomial Excess = *Whole - Form.valueOf(T->Operands[1 - Side]);
      if (const std::optional<Relation> Written =
              relationOf(T->Kind, Side == 0 ? Excess : -Excess))
        reduce(*Written, Builder, Out);
    }
  if (T->isIn({Op::Equal, Op::NotEqual}) && Here.pool().semantics().wraps(Ty))
    Out.offer(writeCongruence(T, Difference, Builder, Here),
              Law::RebuildComparison, RuleGroup::Logic);
}

void solveForShiftCount(Candidates &Out) {
  const Term T = Out.subject();
  TermPool &Pool = Out.pool();
  const Term Count = isIntegerComparison(T) && T->Contains.intersects(ShiftOps)
                         ? soleShiftCount(T)
                         : nullptr;
  if (!Count || Pool.semantics().DividesByZero)
    return;
  const Term Shift = findPart(T, [&](Term Part) {
    return Part->isIn(ShiftOps) && Part->right() == Count;
  });
  const Interval Counts =
      intersection({0, Shift->Ty.Width - 1}, Count->Ty.range());
  if (!Out.prover().budget().spend(Shift->Ty.Width))
    return;
  // The counts for which the test holds, and those for which it fails.
  std::array<ValueSet, 2> Outcomes;
  for (Integer N = 0; N <= Counts.Max; N += 1) {
    const Term Value = Pool.replace(T, [&](Term Part) {
      return Part == Count ? Pool.number(Count->Ty, N) : nullptr;
    });
    // The dialects disagree on which signed shifts overflow.
    if (!Value->isKnown())
      return;
    Outcomes[Value->equals(1) ? 0 : 1].add(Interval::point(N));
  }
  const auto Offer = [&](Op Kind, const Integer &Bound) {
    Out.offer(Pool.apply(Kind, {Count, Pool.number(Count->Ty, Bound)}),
              Law::ShiftCount, RuleGroup::Bitwise);
  };
  for (const bool Holds : {true, false}) {
    const llvm::ArrayRef<Interval> Runs = Outcomes[Holds ? 0 : 1].runs();
    if (Runs.empty())
      Out.offer(Pool.boolean(!Holds), Law::ShiftCount, RuleGroup::Bitwise);
    else if (Runs.size() == 1 && Runs.front().isPoint())
      Offer(Holds ? Op::Equal : Op::NotEqual, Runs.front().Min);
    else if (Runs.size() == 1 && Runs.front().Min == 0 &&
             Runs.front().Max < Counts.Max)
      Offer(Holds ? Op::Less : Op::GreaterEqual, Runs.front().Max + 1);
  }
}

Term writeComparison(Op Kind, const Polynomial &Difference, Term Model,
                     Prover &Here) {
  const std::optional<Relation> R = relationOf(Kind, Difference);
  if (!R)
    return nullptr;
  Bounds &Known = Here.normalForm().bounds();
  // A variable is compared in its own type, whatever the model converts it to.
  const Atom *Variable = Known.asAtom(R->Variable, Atom::Opaque);
  const Type Ty = Here.pool().semantics().promoted(
      (Variable ? Variable->Source : Model->left())->Ty);
  Rebuilder Builder(Here, Model, Ty);
  Builder.allowUpTo({Model->Price.Operators + 2, 0});
  Builder.trustParts();
  return write(*R, Builder, Known, false);
}

} // namespace fold
