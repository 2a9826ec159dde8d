#include "Simplify/Rebuild.h"
#include "Algebra/Typing.h"
#include "Simplify/Shortcuts.h"
#include "llvm/ADT/STLExtras.h"
#include <numeric>

namespace fold {
namespace {

/// Other orders than the author's are tried for at most this many operands.
constexpr size_t MaxPermuted = 4;

} // namespace

Term cheaper(Term A, Term B) {
  return !A || (B && B->Price < A->Price) ? B : A;
}

Rebuilder::Rebuilder(Prover &Here, Term Model, Type Ty)
    : Here(Here), Form(Here.normalForm()), Known(Form.bounds()), Model(Model),
      Ty(Ty) {
  collectParts();
}

void Rebuilder::collectParts() {
  TermPool &Pool = Here.pool();
  forEachPart(Model, [&](Term Part) {
    if (Part == Model)
      return true;
    if (!Part->Ty.isInteger() || Part->isKnown() || !Here.budget().spend())
      return false;
    if (Pool.semantics().common(Part->Ty, Ty) == Ty) {
      Term &Entry = Parts[Form.residue(Form.valueOf(Part), Ty)];
      const Term Converted = Pool.convert(Part, Ty);
      // A cast stays, even where a conversion would happen without it.
      if (!Entry || !stripConversions(Entry)->is(Op::Cast))
        Entry = cheaper(Entry, Converted);
    }
    return !Part->isIn(BranchOps) && !Part->is(Op::Barrier) &&
           !Part->Ty.isBool();
  });
  for (const auto &[Value, Part] : Parts)
    if (!Value.isConstant() && !Value.asAtom())
      Compound.push_back(Value);
  llvm::sort(Compound, [&](const Polynomial &A, const Polynomial &B) {
    return Known.weightOf(A) != Known.weightOf(B)
               ? Known.weightOf(A) > Known.weightOf(B)
               : A < B;
  });
}

Term Rebuilder::number(const Integer &N) {
  if (!Ty.range().contains(N) && !Here.pool().semantics().wraps(Ty))
    return nullptr;
  return Here.pool().number(Ty, N);
}

Term Rebuilder::combine(Op O, llvm::ArrayRef<Term> Operands) {
  if (llvm::is_contained(Operands, nullptr) || !Here.budget().spend())
    return nullptr;
  const Term Result = Here.pool().apply(O, Operands);
  return Result->Price < Model->Price &&
                 isWritable(Result, Here.pool().semantics()) &&
                 Here.isDefined(Result)
             ? Result
             : nullptr;
}

Term Rebuilder::exactly(const Polynomial &P) {
  return Here.fits(P, Ty) ? congruentTo(P) : nullptr;
}

Term Rebuilder::congruentTo(const Polynomial &Wanted) {
  const Polynomial P = Form.residue(Wanted, Ty);
  if (P.isConstant())
    return number(P.constant());
  if (const auto Part = Parts.find(P); Part != Parts.end())
    return Part->second;
  // The entry is null while the search runs, which ends any cycle.
  const auto [Entry, IsNew] = Built.try_emplace(P);
  if (IsNew && Here.budget().spend(P.size() * (1 + Compound.size())))
    Entry->second = search(P);
  return Entry->second;
}

Term Rebuilder::search(const Polynomial &P) {
  Term Best = nullptr;
  if (const auto Negated = Parts.find(-P); Negated != Parts.end())
    Best = combine(Op::Negate, Negated->second);
  if (const std::optional<AtomId> Id = P.asAtom())
    return cheaper(Best, atom(Known[*Id]));
  if (P.size() == 1)
    return cheaper(product(P), Best);

  // `x / d + c` may be `(x + c * d) / d`.
  if (const Atom *Inner = Known.asAtom(P.withoutConstant(), Atom::Quotient)) {
    const Polynomial Dividend = Inner->Dividend + Inner->Divisor * P.constant();
    if (Form.division().quotient(Dividend, Inner->Divisor) == P)
      Best = cheaper(Best, quotient(Dividend, Inner->Divisor));
  }
  for (const bool Factor : {false, true})
    for (const bool ReuseParts : {true, false})
      if ((!Factor || !factorableGroup(P).isZero()) &&
          (!ReuseParts || !Compound.empty()))
        Best = cheaper(Best, sum(P, ReuseParts, Factor));
  return Best;
}

Term Rebuilder::shiftedRight(Term Operand, unsigned Count) {
  TermPool &Pool = Here.pool();
  return combine(
      Op::ShiftRight,
      {Operand, Pool.number(Pool.semantics().intType(), Integer(Count))});
}

Term Rebuilder::quotient(const Polynomial &Dividend,
                         const Polynomial &Divisor) {
  const Term Left = exactly(Dividend);
  const std::optional<unsigned> Count = exactLog2(Divisor);
  // A shift is no simpler than a division, so use one only if the author did.
  const bool WroteShift =
      Model->is(Op::ShiftRight) || (Model->Contains.contains(Op::ShiftRight) &&
                                    !Model->Contains.intersects(DivisionOps));
  if (Count && WroteShift && Known.isNonNegative(Dividend))
    return shiftedRight(Left, *Count);
  return Left ? combine(Op::Divide, {Left, exactly(Divisor)}) : nullptr;
}

/// The low bits of the dividend of \p A, as many as its divisor leaves.
Term Rebuilder::masked(const Atom &A) {
  if (!exactLog2(A.Divisor) || !Ty.range().contains(A.Divisor.constant() - 1))
    return nullptr;
  return combine(Op::BitAnd,
                 {congruentTo(A.Dividend), number(A.Divisor.constant() - 1)});
}

Term Rebuilder::atom(const Atom &A) {
  switch (A.Kind) {
  case Atom::Opaque:
  case Atom::SignedWrap:
    return nullptr;
  case Atom::Wrap:
    if (Model->Contains.contains(Op::BitAnd))
      return masked(A);
    return Ty.Signed ? nullptr
                     : combine(Op::Remainder,
                               {congruentTo(A.Dividend), exactly(A.Divisor)});
  case Atom::Floor:
    return shiftedRight(exactly(A.Dividend), A.Width);
  case Atom::Remainder:
    return remainderAtom(A);
  case Atom::Quotient:
    return quotientAtom(A);
  }
  llvm_unreachable("not an atom");
}

Term Rebuilder::remainderAtom(const Atom &A) {
  const bool OfBits = exactLog2(A.Divisor) && Known.isNonNegative(A.Dividend);
  const bool WroteMask =
      Model->is(Op::BitAnd) || (Model->Contains.contains(Op::BitAnd) &&
                                !Model->Contains.contains(Op::Remainder));
  if (const Term Result = OfBits && WroteMask ? masked(A) : nullptr)
    return Result;
  return combine(Op::Remainder, {OfBits && !Ty.Signed ? congruentTo(A.Dividend)
                                                      : exactly(A.Dividend),
                                 exactly(A.Divisor)});
}

Term Rebuilder::quotientAtom(const Atom &A) {
  Term Best = quotient(A.Dividend, A.Divisor);
  if (const Atom *Digit = Known.asAtom(A.Dividend, Atom::Remainder))
    if (const std::optional<Polynomial> Radix =
            exactQuotient(Digit->Divisor, A.Divisor))
      Best = cheaper(combine(Op::Remainder, {exactly(Form.division().quotient(
                                                 Digit->Dividend, A.Divisor)),
                                             exactly(*Radix)}),
                     Best);
  // Continue a division that the author wrote.
  for (const auto &[Value, Part] : Parts)
    if (const Atom *First = Known.asAtom(Value, Atom::Quotient);
        First && First->Dividend == A.Dividend)
      if (const std::optional<Polynomial> Second =
              exactQuotient(A.Divisor, First->Divisor))
        Best = cheaper(Best, combine(Op::Divide, {Part, exactly(*Second)}));
  return Best;
}

Term Rebuilder::multiply(const Polynomial &A, const Polynomial &B) {
  if (A == Polynomial::one() || B == Polynomial::one())
    return congruentTo(A == Polynomial::one() ? B : A);
  if (B == -Polynomial::one())
    return combine(Op::Negate, congruentTo(A));
  const bool InOrder = Known.positionOf(A) <= Known.positionOf(B);
  const Term Left = congruentTo(InOrder ? A : B);
  return Left ? combine(Op::Multiply, {Left, congruentTo(InOrder ? B : A)})
              : nullptr;
}

Term Rebuilder::product(const Polynomial &P) {
  const Summand &S = P.summands().front();
  Term Best = nullptr;
  for (const Polynomial &Part : Compound)
    if (const std::optional<Polynomial> Rest = exactQuotient(P, Part))
      Best = cheaper(Best, multiply(Part, *Rest));
  if (S.Coefficient == -1) {
    if (const Atom *Inner = Known.asAtom(-P, Atom::Quotient);
        Inner && Inner->Divisor.isConstant() && Ty.Signed)
      Best = cheaper(Best, quotient(Inner->Dividend, -Inner->Divisor));
    return cheaper(Best, combine(Op::Negate, congruentTo(-P)));
  }
  if (S.Coefficient < 0 && !Ty.Signed)
    Best = cheaper(Best, combine(Op::Negate, congruentTo(-P)));

  Pieces Factors;
  for (const AtomId Id : S.Factors)
    Factors.push_back(
        {congruentTo(Polynomial::atom(Id)), false, Known[Id].Position});
  if (S.Coefficient != 1)
    Factors.push_back({number(S.Coefficient), false, UINT_MAX});
  return cheaper(Best, chain(Op::Multiply, std::move(Factors)));
}

bool Rebuilder::addPiece(Pieces &Sum, const Polynomial &A,
                         const Polynomial &B) {
  const bool NegateA =
      A.isAllNegative() && (B != Polynomial::one() || !Parts.contains(A));
  const bool NegateB = B.isAllNegative();
  const Term Operand = multiply(NegateA ? -A : A, NegateB ? -B : B);
  if (Operand)
    Sum.push_back({Operand, NegateA != NegateB, Known.positionOf(A * B)});
  return Operand != nullptr;
}

Term Rebuilder::sum(Polynomial P, bool ReuseParts, bool Factor) {
  Pieces Sum;
  for (const Polynomial &Part :
       ReuseParts ? llvm::ArrayRef(Compound) : llvm::ArrayRef<Polynomial>()) {
    const Split Taken = splitOff(P, Part);
    const size_t Covered = Taken.Multiple.size() * Part.size();
    const bool Helps = Part.size() > 1 || Taken.Multiple.size() == 1;
    if (Covered != 0 && Helps && Taken.Rest.size() + Covered <= P.size() &&
        addPiece(Sum, Part, Taken.Multiple))
      P = Taken.Rest;
  }
  for (Polynomial Group; Factor && !(Group = factorableGroup(P)).isZero();
       P = P - Group) {
    const Polynomial Common = Group.content();
    const std::optional<Polynomial> Rest = exactQuotient(Group, Common);
    if (!Rest || !addPiece(Sum, *Rest, Common))
      return nullptr;
  }
  for (const Summand &S : P.summands()) {
    if (addPiece(Sum, S))
      continue;
    // `x * -2` may be defined where `x * 2` is not.
    Sum.push_back({congruentTo(S), false, Known.positionOf(S)});
  }
  if (!Sum.empty() && llvm::all_of(Sum, [](const Piece &Next) {
        return Next.Subtracted && Next.Operand;
      })) {
    // `-3 - x` costs less than `-x - 3`.
    Piece &Negated = P.constant() < 0 && Ty.Signed ? *llvm::max_element(Sum)
                                                   : *llvm::min_element(Sum);
    Negated = {congruentTo(-Form.valueOf(Negated.Operand)), false,
               Negated.Position};
  }
  return chain(Op::Add, std::move(Sum));
}

/// Joins \p Operands from left to right: in the author's order if that is
/// defined, otherwise in the first order that is.
Term Rebuilder::chain(Op O, Pieces Operands) {
  uint64_t Operators = Operands.size() - 1;
  for (const Piece &Next : Operands) {
    if (!Next.Operand)
      return nullptr;
    Operators += Next.Operand->Price.Operators;
  }
  if (Operators > Model->Price.Operators)
    return nullptr;
  for (Piece *Next = Operands.begin(); Next != Operands.end(); ++Next)
    std::rotate(std::upper_bound(Operands.begin(), Next, *Next), Next,
                Next + 1);
  Piece *Lead = llvm::find_if(
      Operands, [](const Piece &Next) { return !Next.Subtracted; });
  if (Lead == Operands.end())
    return nullptr;
  std::rotate(Operands.begin(), Lead, Lead + 1);

  llvm::SmallVector<unsigned, 8> Order(Operands.size());
  std::iota(Order.begin(), Order.end(), 0);
  do {
    Term Result = Operands[Order.front()].Subtracted
                      ? nullptr
                      : Operands[Order.front()].Operand;
    for (const unsigned Index : llvm::drop_begin(Order))
      Result = combine(Operands[Index].Subtracted ? Op::Subtract : O,
                       {Result, Operands[Index].Operand});
    if (Result)
      return Result;
  } while (Operands.size() <= MaxPermuted &&
           std::next_permutation(Order.begin(), Order.end()));
  return nullptr;
}

Term rebuild(Term T, Prover &Here) {
  NormalForm &Form = Here.normalForm();
  if (mirrorsNormalForm(T, Form))
    return nullptr;
  const Term Result = Rebuilder(Here, T, T->Ty).congruentTo(Form.valueOf(T));
  // The search is not trusted: its result must have the same normal form.
  return Result && Result->Price < T->Price && Form.areEqual(Result, T)
             ? Result
             : nullptr;
}

} // namespace fold
