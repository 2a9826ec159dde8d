#include "Simplify/Digits.h"
#include "Simplify/Affine.h"
#include "Simplify/Rebuild.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// A sum is tabulated over its period only if that is at most this long.
constexpr int64_t MaxPeriod = 128;

/// The atom that \p S is a multiple of, if it divides by a small constant.
const Atom *asSmallDigit(const Summand &S, const Bounds &Known) {
  if (S.Factors.size() != 1)
    return nullptr;
  const Atom &A = Known[S.Factors.front()];
  return A.hasConstantDivisor() && A.Kind != Atom::SignedWrap &&
                 A.Divisor.constant() <= MaxPeriod && !A.Dividend.isConstant()
             ? &A
             : nullptr;
}

/// The number that the innermost division in \p A divides.
Polynomial baseOf(const Atom &A, const Bounds &Known) {
  for (const Summand &S : A.Dividend.summands())
    if (const Atom *Inner = asSmallDigit(S, Known))
      return baseOf(*Inner, Known);
  return Affine(A.Dividend).Core;
}

/// A function of one number x that is made of sums and of divisions by
/// constants, which all round down. Adding `Period` to x adds a constant to it.
struct Staircase {
  struct Digit;
  Integer Slope;
  Integer Offset;
  std::vector<Digit> Digits;
  Integer Period = 1;

  Integer at(const Integer &X) const;
};

struct Staircase::Digit {
  Integer Coefficient;
  Staircase Dividend;
  Integer Divisor;
  bool IsRemainder;
};

Integer Staircase::at(const Integer &X) const {
  Integer Sum = Slope * X + Offset;
  for (const Digit &D : Digits) {
    const Integer Dividend = D.Dividend.at(X);
    const Integer Quotient = floorDiv(Dividend, D.Divisor);
    Sum += D.Coefficient *
           (D.IsRemainder ? Dividend - Quotient * D.Divisor : Quotient);
  }
  return Sum;
}

/// Moves the summands of \p Rest that are digits of \p Base into a staircase.
Staircase takeDigits(Polynomial &Rest, const Polynomial &Base, Bounds &Known) {
  Staircase Result;
  const Polynomial Whole = Rest;
  for (const Summand &S : Whole.summands()) {
    const Atom *A = asSmallDigit(S, Known);
    if (!A || ((A->Kind == Atom::Quotient || A->Kind == Atom::Remainder) &&
               !Known.isNonNegative(A->Dividend)))
      continue;
    Polynomial Linear = A->Dividend;
    Staircase Inner = takeDigits(Linear, Base, Known);
    const std::optional<Polynomial> Slope =
        exactQuotient(Linear.withoutConstant(), Base);
    const Integer Own = Inner.Period * A->Divisor.constant();
    const Integer Period = Result.Period / gcd(Result.Period, Own) * Own;
    if (!Slope || !Slope->isConstant() || Period > MaxPeriod)
      continue;
    Inner.Slope = Slope->constant();
    Inner.Offset = Linear.constant();
    Result.Period = Period;
    Result.Digits.push_back({S.Coefficient, Inner, A->Divisor.constant(),
                             A->Kind == Atom::Remainder || A->isWrap()});
    Rest = Rest - S;
  }
  return Result;
}

/// `Slope * x + Jump * floor((x + Phase) / Length)`, where `Phase < Length`.
struct SingleStep {
  Integer Slope;
  Integer Jump;
  int64_t Phase = 0;
  int64_t Length = 1;
};

/// The function with these \p Differences over one period, if all of them are
/// \p Slope, but for equal ones at equal distances.
std::optional<SingleStep> fit(llvm::ArrayRef<Integer> Differences,
                              const Integer &Slope) {
  const int64_t Period = Differences.size();
  const int64_t Jumps = Period - llvm::count(Differences, Slope);
  if (Jumps == 0)
    return SingleStep{Slope};
  const int64_t First =
      llvm::find_if(Differences, [&](const Integer &D) { return D != Slope; }) -
      Differences.begin();
  const int64_t Length = Period / Jumps;
  for (int64_t X = 0; X < Period; ++X)
    if (Period % Jumps != 0 ||
        Differences[X] != (X % Length == First ? Differences[First] : Slope))
      return std::nullopt;
  return SingleStep{Slope, Differences[First] - Slope, Length - 1 - First,
                    Length};
}

/// Offers \p Rest plus \p Step of \p Base, with a quotient and with a
/// remainder.
void offerStep(const SingleStep &Step, const Polynomial &Base, Polynomial Rest,
               Candidates &Out) {
  NormalForm &Form = Out.prover().normalForm();
  Division &Divider = Form.division();
  const auto Offer = [&](const Polynomial &Value) {
    Out.offer(rebuildAs(Out.subject(), Value, Out.prover()), Law::Staircase,
              RuleGroup::Index);
  };
  Rest = Rest + Base * Step.Slope;
  const Polynomial Dividend = Base + Integer(Step.Phase);
  const Integer Length = Step.Length;
  const std::optional<unsigned> Bits = exactLog2(Length);
  if (!Bits && !Form.bounds().isNonNegative(Dividend))
    return;
  Offer(Rest + Step.Jump * (Bits ? Divider.floorShift(Dividend, *Bits)
                                 : Divider.quotient(Dividend, Length)));
  if (Step.Jump != 0 && Step.Jump % Length == 0)
    Offer(Rest + (Step.Jump / Length) *
                     (Dividend - (Bits ? Divider.lowBits(Dividend, *Bits)
                                       : Divider.remainder(Dividend, Length))));
}

/// Tabulates the digits of \p Base in \p Value, and looks for one that does the
/// work of them all.
void tabulate(Polynomial Value, const Polynomial &Base, Candidates &Out) {
  const Staircase Sum =
      takeDigits(Value, Base, Out.prover().normalForm().bounds());
  const auto IsShifted = [](const Staircase::Digit &D) {
    return D.Dividend.Offset != 0 || D.Dividend.Slope != 1 ||
           !D.Dividend.Digits.empty();
  };
  const auto Period = static_cast<int64_t>(Sum.Period);
  // The digits of x itself are what `Division::recombine` joins.
  if (llvm::none_of(Sum.Digits, IsShifted) ||
      !Out.prover().budget().spend(Period * Sum.Digits.size()))
    return;
  llvm::SmallVector<Integer> Differences;
  for (int64_t X = 0; X < Period; ++X)
    Differences.push_back(Sum.at(X + 1) - Sum.at(X));
  const auto [Least, Most] =
      std::minmax_element(Differences.begin(), Differences.end());
  for (const Integer &Slope : {*Least, *Most})
    if (const std::optional<SingleStep> Step = fit(Differences, Slope))
      offerStep(*Step, Base, Value + Sum.at(0), Out);
}

/// Where `i % 6` is known to be 0, `(i + 2) / 3` and `i / 3` have the same
/// normal form, but that form is no cheaper than either.
void dropAddend(Candidates &Out) {
  const Term T = Out.subject();
  NormalForm &Form = Out.prover().normalForm();
  if (!T->isIn({Op::Divide, Op::ShiftRight}) || !T->left()->isIn(SumOps) ||
      Form.bounds().congruences().empty())
    return;
  for (const Term Kept : T->left()->Operands)
    if (const Term Shorter = Out.pool().withOperands(T, {Kept, T->right()});
        Form.areEqual(T, Shorter))
      Out.offerIfDefined(Shorter, Law::KnownRemainder, RuleGroup::Index);
}

} // namespace

void simplifyDigits(Candidates &Out) {
  const Term T = Out.subject();
  if (T->Price.Operators < 2 ||
      !T->Contains.intersects(
          {Op::Divide, Op::Remainder, Op::ShiftRight, Op::BitAnd}))
    return;
  dropAddend(Out);
  NormalForm &Form = Out.prover().normalForm();
  Bounds &Known = Form.bounds();
  const Polynomial Value = Form.residue(Form.valueOf(T), T->Ty);
  llvm::SmallVector<Polynomial, 2> Bases;
  for (const Summand &S : Value.summands())
    if (const Atom *Digit = asSmallDigit(S, Known))
      if (Polynomial Base = baseOf(*Digit, Known);
          !llvm::is_contained(Bases, Base))
        tabulate(Value, Bases.emplace_back(std::move(Base)), Out);
  if (!T->isIn(SumOps) || (T->left()->Leaves & T->right()->Leaves) == 0)
    return;
  for (const Division::Restatement &Other : Form.division().restatements(Value))

    Out.offer(rebuildAs(T, Other.Sum, Out.prover()), Other.By,
              RuleGroup::Index);
}

} // namespace fold
