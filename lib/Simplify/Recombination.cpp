// The part of `Division` that puts a number back together from its digits.

#include "Simplify/Division.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace fold {
namespace {

/// The summands of \p Sum that have the atom \p Id as a factor, without it.
Polynomial coefficientOf(const Polynomial &Sum, AtomId Id) {
  return splitOff(Sum, Polynomial::atom(Id)).Multiple;
}

/// The radices in which the quotient \p High, times \p Scale, may be a high
/// digit: its whole divisor, and the ratio of that to another divisor in \p
/// Sum.
llvm::SmallVector<Polynomial> radixCandidates(const Polynomial &Sum,
                                              AtomId High,
                                              const Polynomial &Scale,
                                              const Bounds &Known) {
  const Polynomial &Divisor = Known[High].Divisor;
  llvm::SmallVector<Polynomial> Result = {Divisor};
  for (const Summand &S : Sum.summands())
    for (const AtomId Low : S.Factors) {
      if (Low == High || Known[Low].Kind != Atom::Quotient)
        continue;
      std::optional<Polynomial> Ratio =
          exactQuotient(Divisor, Known[Low].Divisor);
      if (Ratio && *Ratio != Integer(1) && !llvm::is_contained(Result, *Ratio))
        Result.push_back(std::move(*Ratio));
    }
  llvm::erase_if(Result, [&](const Polynomial &Radix) {
    return Radix.isZero() || splitOff(Scale, Radix).Multiple.isZero();
  });
  return Result;
}

} // namespace

/// Sums that equal \p Sum, in which the atom \p Id is expressed by
/// its neighbours: x = x / m * m + x % m, for a number or for one of its
/// digits.
llvm::SmallVector<Division::Restatement, 2>
Division::otherForms(const Polynomial &Sum, AtomId Id) {
  const Atom &A = Known[Id];
  const Polynomial Self = Polynomial::atom(Id);
  const Polynomial Scale = coefficientOf(Sum, Id);
  llvm::SmallVector<Restatement, 2> Result;
  if (A.Kind == Atom::Remainder)
    Result.push_back(
        {Law::QuotientAndRemainder,
         Sum + Scale * (A.Dividend -
                        A.Divisor * quotient(A.Dividend, A.Divisor) - Self)});
  if (A.Kind == Atom::Floor)
    Result.push_back({Law::QuotientAndRemainder,
                      Sum + splitOff(Scale, A.Divisor).Multiple *
                                (A.Dividend - lowBits(A.Dividend, A.Width) -
                                 A.Divisor * Self)});
  if (A.Kind != Atom::Quotient)
    return Result;

  for (const Polynomial &Radix : radixCandidates(Sum, Id, Scale, Known))
    if (const std::optional<Polynomial> Below =
            exactQuotient(A.Divisor, Radix)) {
      const Polynomial Number = quotient(A.Dividend, *Below);
      Result.push_back(
          {Law::AdjacentDigits,
           Sum + splitOff(Scale, Radix).Multiple *
                     (Number - remainder(Number, Radix) - Radix * Self)});
    }
  if (const Atom *Digit = Known.asAtom(A.Dividend, Atom::Remainder))
    if (const std::optional<Polynomial> Radix =
            exactQuotient(Digit->Divisor, A.Divisor))
      Result.push_back(
          {Law::DigitAsDifference,
           Sum + Scale * (quotient(Digit->Dividend, A.Divisor) -
                          *Radix * quotient(Digit->Dividend, Digit->Divisor) -
                          Self)});
  if (const Atom *Field = Known.asAtom(A.Dividend, Atom::Wrap))
    if (const std::optional<unsigned> Count = exactLog2(A.Divisor);
        Count && *Count < Field->Width)
      Result.push_back(
          {Law::DigitAsDifference,
           Sum + Scale * (floorShift(Field->Dividend, *Count) -
                          powerOfTwo(Field->Width - *Count) *
                              floorShift(Field->Dividend, Field->Width) -
                          Self)});
  return Result;
}

llvm::SmallVector<Division::Restatement, 2>
Division::restatements(const Polynomial &Sum) {
  llvm::SmallVector<Restatement, 2> Result;
  for (const Summand &S : Sum.summands())
    for (const AtomId Id : S.Factors) {
      if (!Work.spend(Sum.size()))
        return Result;
      Result.append(otherForms(Sum, Id));
      // `x + x / 7 * 3` is `x / 7 * 10 + x % 7`.
      if (const Atom &A = Known[Id];
          A.Kind == Atom::Quotient && !A.Dividend.isConstant())
        Result.push_back(
            {Law::QuotientAndRemainder,
             Sum + splitOff(Sum, A.Dividend).Multiple *
                       (A.Divisor * Polynomial::atom(Id) +
                        remainder(A.Dividend, A.Divisor) - A.Dividend)});
    }
  llvm::erase_if(Result, [&](const Restatement &R) { return R.Sum == Sum; });
  return Result;
}

std::optional<Division::Restatement>
Division::lighterForm(const Polynomial &Sum) {
  const unsigned Weight = Known.weightOf(Sum);
  Monomial Tried;
  for (const Summand &S : Sum.summands())
    for (const AtomId Id : S.Factors) {
      if (Known[Id].Kind == Atom::Opaque || Known[Id].isWrap() ||
          llvm::is_contained(Tried, Id) || !Work.spend(Sum.size()))
        continue;
      Tried.push_back(Id);
      for (Restatement &Form : otherForms(Sum, Id))
        if (Known.weightOf(Form.Sum) < Weight)
          return std::move(Form);
    }
  return std::nullopt;
}

Polynomial Division::recombine(Polynomial Sum) {
  if (Depth >= MaxDepth)
    return Sum;
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  while (Sum.size() > 1 || !Known.congruences().empty()) {
    std::optional<Restatement> Lighter = lighterForm(Sum);
    if (!Lighter)
      break;
    Used.insert(Lighter->By);
    Sum = std::move(Lighter->Sum);
  }
  return Sum;
}

} // namespace fold
