#include "Simplify/Rebuild.h"
#include "Algebra/Typing.h"
#include "Simplify/Shortcuts.h"
#include "llvm/ADT/STLExtras.h"
#include <numeric>

namespace fold {
namespace {

/// Other orders than the author's are tried for at most this many operands.
constexpr size_t MaxPermuted = 4;

/// Sums that may divide \p P although no single summand does: what multiplies
/// an atom in it, as in `a*c + a*d + b*c + b*d`, and the roots of a square.
llvm::SmallVector<Polynomial> possibleFactors(const Polynomial &P) {
  llvm::SmallVector<Polynomial> Factors;
  const Monomial &Highest = P.summands().back().Factors;
  const Polynomial First = Polynomial::atom(Highest.front());
  if (const Polynomial Scale = splitOff(P, First).Multiple; Scale.size() > 1)
    Factors.push_back(exactQuotient(Scale, Scale.content()).value_or(Scale));
  // (a*x + y)^2 has the summands a*a*x*x and 2*a*x*y.
  if (Highest.size() == 2 && Highest.front() == Highest.back()) {
    const Polynomial Derivative =
        splitOff(P + P.summands().back(), First).Multiple;
    Factors.push_back(
        exactQuotient(Derivative, Derivative.content()).value_or(Derivative));
  }
  return Factors;
}

} // namespace

Term cheaper(Term A, Term B) {
  return !A || (B && B->Price < A->Price) ? B : A;
}

Rebuilder::Rebuilder(Prover &Here, Term Model, Type Ty)
    : Here(Here), Form(Here.normalForm()), Known(Form.bounds()), Model(Model),
      Ty(Ty), Limit(Model->Price) {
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

void Rebuilder::addPart(Term Part) {
  Term &Entry = Parts[Form.residue(Form.valueOf(Part), Ty)];
  Entry = cheaper(Entry, Part);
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
  return Result->Price < Limit && isWritable(Result, Here.pool().semantics()) &&
                 (!ChecksDefinedness || Here.isDefined(Result))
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

  Best = cheaper(Best, singleDivision(P));
  for (const bool Factor : {false, true})
    for (const bool ReuseParts : {true, false})
      if ((!Factor || !factorableGroup(P).isZero()) &&
          (!ReuseParts || !Compound.empty()))
        Best = cheaper(Best, sum(P, ReuseParts, Factor));
  return cheaper(Best, factored(P));
}

/// `x / d + c` may be `(x + c * d) / d`, and `c - x / d` a quotient too.
Term Rebuilder::singleDivision(const Polynomial &P) {
  const bool IsMirrored = P.summands().back().Coefficient < 0;
  const Polynomial Digit =
      IsMirrored ? -P.withoutConstant() : P.withoutConstant();
  const Atom *Inner = Known.asAtom(Digit, Atom::Quotient);
  if (!Inner)
    return nullptr;
  const Polynomial &Divisor = Inner->Divisor;
  const Polynomial Dividend =
      Divisor * P.constant() +
      (IsMirrored ? Divisor - Integer(1) - Inner->Dividend : Inner->Dividend);
  return Form.division().quotient(Dividend, Divisor) == P
             ? quotient(Dividend, Divisor)
             : nullptr;
}

Term Rebuilder::factored(const Polynomial &P) {
  // `(x + y) * -4` may be defined where `(x + y) * 4` is not.
  if (const Integer Scale = -P.content().Coefficient;
      Scale != -1 && Ty.Signed && P.isAllNegative())
    return multiply(splitOff(P, Scale).Multiple, Scale);
  if (P.size() < 3 || P.summands().back().Factors.size() < 2 ||
      !Here.budget().spend(P.size()))
    return nullptr;
  for (const Polynomial &Factor : possibleFactors(P))
    if (const std::optional<Polynomial> Rest = exactQuotient(P, Factor);
        Rest && Factor.size() > 1 && Rest->size() > 1)
      return multiply(Factor, *Rest);
  return nullptr;
}

/// A shift or a mask is no simpler than a division, so the author's style
/// stays.
bool Rebuilder::prefersBits(Op Arithmetic, Op Bitwise) const {
  return Model->is(Bitwise) ||
         (Model->Contains.intersects({Op::ShiftRight, Op::BitAnd}) &&
          !Model->Contains.contains(Arithmetic) &&
          (Model->Contains.contains(Bitwise) ||
           !Model->Contains.intersects(DivisionOps)));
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
  if (Count && prefersBits(Op::Divide, Op::ShiftRight) &&
      Known.isNonNegative(Dividend))
    return shiftedRight(Left, *Count);
  if (const Atom *Power = Known.asAtom(Divisor, Atom::Power);
      Power && Known.isNonNegative(Dividend))
    return combine(Op::ShiftRight, {Left, Power->Source});
  return Left ? combine(Op::Divide, {Left, exactly(Divisor)}) : nullptr;
}

/// The low bits of \p Dividend, as many as \p Divisor leaves.
Term Rebuilder::masked(const Polynomial &Dividend, const Polynomial &Divisor) {
  if (!exactLog2(Divisor) || !Ty.range().contains(Divisor.constant() - 1))
    return nullptr;
  return combine(Op::BitAnd,
                 {congruentTo(Dividend), number(Divisor.constant() - 1)});
}

Term Rebuilder::atom(const Atom &A) {
  switch (A.Kind) {
  case Atom::Opaque:
  case Atom::SignedWrap:
    return nullptr;
  case Atom::Power:
    return combine(Op::ShiftLeft, {number(1), A.Source});
  case Atom::Wrap:
    if (Model->Contains.intersects({Op::BitAnd, Op::ShiftRight}))
      return masked(A.Dividend, A.Divisor);
    return Ty.Signed ? nullptr
                     : combine(Op::Remainder,
                               {congruentTo(A.Dividend), exactly(A.Divisor)});
  case Atom::Floor:
    return shiftedRight(exactly(A.Dividend), A.Width);
  case Atom::Remainder:
    return modulo(A.Dividend, A.Divisor);
  case Atom::Quotient:
    return quotientAtom(A);
  }
  llvm_unreachable("not an atom");
}

Term Rebuilder::modulo(const Polynomial &Dividend, const Polynomial &Divisor) {
  const bool OfBits = exactLog2(Divisor) && Known.isNonNegative(Dividend);
  if (const Term Result = OfBits && prefersBits(Op::Remainder, Op::BitAnd)
                              ? masked(Dividend, Divisor)
                              : nullptr)
    return Result;
  const Term Left =
      OfBits && !Ty.Signed ? congruentTo(Dividend) : exactly(Dividend);
  return Left ? combine(Op::Remainder, {Left, exactly(Divisor)}) : nullptr;
}

Term Rebuilder::quotientAtom(const Atom &A) {
  Term Best = quotient(A.Dividend, A.Divisor);
  if (const Atom *Digit = Known.asAtom(A.Dividend, Atom::Remainder))
    if (const std::optional<Polynomial> Radix =
            exactQuotient(Digit->Divisor, A.Divisor))
      Best = cheaper(
          modulo(Form.division().quotient(Digit->Dividend, A.Divisor), *Radix),
          Best);
  if (const Atom *Field = Known.asAtom(A.Dividend, Atom::Wrap))
    if (const std::optional<unsigned> Count = exactLog2(A.Divisor);
        Count && *Count < Field->Width)
      Best = cheaper(masked(Form.division().floorShift(Field->Dividend, *Count),
                            powerOfTwo(Field->Width - *Count)),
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
  for (const auto &[Scaled, By] : {std::pair(&A, &B), {&B, &A}})
    if (const Atom *Power = Known.asAtom(*By, Atom::Power))
      if (const Term Shift =
              combine(Op::ShiftLeft, {congruentTo(*Scaled), Power->Source}))
        return Shift;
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
  for (const AtomId Id : S.Factors)
    if (Known[Id].Kind == Atom::Power)
      Best = cheaper(Best, multiply(splitOff(P, Polynomial::atom(Id)).Multiple,
                                    Polynomial::atom(Id)));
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
  if (Operators > Limit.Operators)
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

Term rebuildAs(Term T, const Polynomial &Value, Prover &Here, Term Extra) {
  NormalForm &Form = Here.normalForm();
  // The value is that of T, which is evaluated here and so does not overflow.
  if (!Here.pool().semantics().wraps(T->Ty))
    Form.bounds().assumeWithin(Value, T->Ty.range());
  Rebuilder Builder(Here, T, T->Ty);
  if (Extra)
    Builder.addPart(Extra);
  const Term Result = Builder.congruentTo(Value);
  return Result && Result->Price < T->Price &&
                 Form.areCongruent(Form.valueOf(Result), Value, T->Ty) &&
                 Here.isDefined(Result)
             ? Result
             : nullptr;
}

void moveSignIntoSum(Candidates &Out) {
  const Term T = Out.subject();
  if (!T->is(Op::Add) || !T->Ty.Signed)
    return;
  TermPool &Pool = Out.pool();
  for (const unsigned Side : {0, 1})
    for (const unsigned Index : {0, 1}) {
      const Term Product = T->Operands[Side];
      const std::optional<Integer> N =
          Product->is(Op::Multiply) ? Product->Operands[Index]->asInteger()
                                    : std::nullopt;
      if (!N || *N >= 0 || !T->Ty.range().contains(-*N))
        continue;
      llvm::SmallVector<Term, 3> Factors = Product->Operands;
      Factors[Index] = Pool.number(T->Ty, -*N);
      Out.offerIfDefined(
          Pool.apply(Op::Subtract, {T->Operands[1 - Side],
                                    Pool.withOperands(Product, Factors)}),
          Law::NormalForm, RuleGroup::Reassociate);
    }
}

} // namespace fold
