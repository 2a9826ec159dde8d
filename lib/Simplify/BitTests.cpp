#include "Simplify/BitTests.h"
#include "Simplify/Bitwise.h"

using llvm::APInt;

namespace fold {
namespace {

/// `(Word & Mask) == Value`, or its opposite. `Value` lies within `Mask`.
struct BitTest {
  Term Word;
  APInt Mask;
  APInt Value;
  bool Holds;
  /// The author left the comparison with zero implicit.
  bool IsImplicit;

  /// A single bit that does not have one value has the other.
  BitTest normalised(bool Wanted) const {
    if (Holds == Wanted || !Mask.isPowerOf2())
      return *this;
    return {Word, Mask, Value ^ Mask, Wanted, IsImplicit};
  }
  BitTest negated() const { return {Word, Mask, Value, !Holds, IsImplicit}; }
  bool conflictsWith(const BitTest &Other) const {
    return (Value ^ Other.Value).intersects(Mask & Other.Mask);
  }
};

/// Moves the outermost operation of the word into the mask and the value.
bool peel(BitTest &Test) {
  const Term T = Test.Word;
  const std::optional<BitOperation> Outer = asBitOperation(T);
  const bool IsDivisibility = T->is(Op::Remainder) && Test.Value.isZero() &&
                              Test.Mask.isAllOnes() && T->right()->isKnown() &&
                              exactLog2(*T->right()->asInteger());
  BitTest Inner = Test;
  Inner.Word = Outer ? Outer->Operand : T->Operands.empty() ? T : T->left();
  if (IsDivisibility) {
    Inner.Mask = T->right()->Known.front().Bits - 1;
  } else if (T->is(Op::Complement)) {
    Inner.Value ^= Test.Mask;
  } else if (Outer && Outer->Kind == Op::BitAnd) {
    Inner.Mask &= Outer->Constant;
  } else if (Outer && Outer->Kind == Op::BitXor) {
    Inner.Value ^= Outer->Constant & Test.Mask;
  } else if (Outer && Outer->Kind == Op::ShiftRight &&
             (T->Ty.Signed ? Test.Mask : Test.Value).countl_zero() >=
                 Outer->count()) {
    Inner.Mask <<= Outer->count();
    Inner.Value <<= Outer->count();
  } else {
    return false;
  }
  if (!Inner.Value.isSubsetOf(Inner.Mask))
    return false;
  Test = Inner;
  return true;
}

/// \p T is `Left == Right`, or its opposite; `Right` is null for zero.
struct Equation {
  Term Left;
  Term Right;
  bool Holds;
};

std::optional<Equation> asEquation(Term T) {
  if (T->is(Op::Not)) {
    std::optional<Equation> Inner = asEquation(T->left());
    if (Inner)
      Inner->Holds = !Inner->Holds;
    return Inner;
  }
  if (!T->isIn({Op::Truth, Op::Equal, Op::NotEqual}) ||
      !T->left()->Ty.isInteger())
    return std::nullopt;
  if (T->is(Op::Truth))
    return Equation{T->left(), nullptr, false};
  if (T->left()->isKnown() ||
      (T->right()->is(Op::BitAnd) &&
       llvm::is_contained(T->right()->Operands, T->left())))
    return Equation{T->right(), T->left(), T->is(Op::Equal)};
  return Equation{T->left(), T->right(), T->is(Op::Equal)};
}

std::optional<BitTest> asBitTest(Term T) {
  const std::optional<Equation> Sides = asEquation(T);
  if (!Sides || (Sides->Right && !Sides->Right->isKnown()))
    return std::nullopt;
  const unsigned Width = Sides->Left->Ty.Width;
  BitTest Test{Sides->Left, APInt::getAllOnes(Width),
               Sides->Right ? Sides->Right->Known.front().Bits
                            : APInt(Width, 0),
               Sides->Holds, !Sides->Right};
  while (peel(Test)) {
  }
  return Test;
}

Term testForZero(Term Bits, bool Holds, bool IsImplicit, TermPool &Pool) {
  if (!IsImplicit)
    return Pool.apply(Holds ? Op::Equal : Op::NotEqual,
                      {Bits, Pool.number(Bits->Ty, 0)});
  return Holds ? Pool.apply(Op::Not, Bits)
               : Pool.convert(Bits, Type::boolean());
}

Term write(BitTest Test, TermPool &Pool) {
  if (!Test.Value.isZero())
    Test = Test.normalised(!Test.Holds);
  const Type Ty = Test.Word->Ty;
  const Term Bits =
      Test.Mask.isAllOnes()
          ? Test.Word
          : Pool.apply(Op::BitAnd, {Test.Word, maskTerm(Test.Mask, Ty, Pool)});
  if (Test.Value.isZero())
    return testForZero(Bits, Test.Holds, Test.IsImplicit, Pool);
  return Pool.apply(Test.Holds ? Op::Equal : Op::NotEqual,
                    {Bits, Pool.constant({Ty, Test.Value})});
}

/// A test that no word passes.
BitTest never(const BitTest &Like) {
  const APInt None(Like.Mask.getBitWidth(), 0);
  return {Like.Word, None, None, false, false};
}

/// One test for `A && B`.
std::optional<BitTest> both(BitTest A, BitTest B) {
  A = A.normalised(true);
  B = B.normalised(true);
  if (!A.Holds && B.Holds)
    std::swap(A, B);
  if (A.Holds && A.conflictsWith(B))
    return B.Holds ? never(A) : A;
  if (A.Holds && !B.Holds) {
    // The bits that A has settled need no second look.
    B.Mask &= ~A.Mask;
    B.Value &= B.Mask;
    if (B.Mask.isZero())
      return never(A);
    B = B.normalised(true);
  }
  if (A.Holds != B.Holds)
    return std::nullopt;
  if (A.Holds)
    return BitTest{A.Word, A.Mask | B.Mask, A.Value | B.Value, true,
                   A.IsImplicit};
  if (!A.conflictsWith(B) && A.Mask.isSubsetOf(B.Mask))
    return A;
  if (!A.conflictsWith(B) && B.Mask.isSubsetOf(A.Mask))
    return B;
  // `x != 6 && x != 7` reads better than any mask would.
  const APInt Differing = A.Value ^ B.Value;
  if (A.Mask != B.Mask || A.Mask.isAllOnes() || !Differing.isPowerOf2())
    return std::nullopt;
  return BitTest{A.Word, A.Mask & ~Differing, A.Value & ~Differing, false,
                 A.IsImplicit};
}

/// Joins two tests that a word has none, or all, of the bits of a variable.
Term mergeVariableMasks(Term A, Term B, bool IsAnd, TermPool &Pool) {
  const std::optional<Equation> First = asEquation(A);
  const std::optional<Equation> Second = asEquation(B);
  if (!First || !Second || First->Holds != IsAnd || Second->Holds != IsAnd ||
      !First->Left->is(Op::BitAnd) || !Second->Left->is(Op::BitAnd))
    return nullptr;
  const auto WantsNone = [](const Equation &E) {
    return !E.Right || E.Right->equals(0);
  };
  for (const unsigned I : {0, 1})
    for (const unsigned J : {0, 1}) {
      const Term Word = First->Left->Operands[I];
      const Term Masks[] = {First->Left->Operands[1 - I],
                            Second->Left->Operands[1 - J]};
      if (Word != Second->Left->Operands[J] || Word->isKnown())
        continue;
      const Term Mask = Pool.apply(Op::BitOr, Masks);
      const Term Bits = Pool.apply(Op::BitAnd, {Word, Mask});
      if (WantsNone(*First) && WantsNone(*Second))
        return testForZero(Bits, IsAnd, !First->Right, Pool);
      if (First->Right == Masks[0] && Second->Right == Masks[1])
        return Pool.apply(IsAnd ? Op::Equal : Op::NotEqual, {Bits, Mask});
    }
  return nullptr;
}

} // namespace

Term mergeBitTests(Term A, Term B, Op Chain, TermPool &Pool) {
  const bool IsAnd = Chain == Op::And;
  const std::optional<BitTest> First = asBitTest(A);
  const std::optional<BitTest> Second = asBitTest(B);
  if (!First || !Second || First->Word != Second->Word)
    return mergeVariableMasks(A, B, IsAnd, Pool);
  std::optional<BitTest> Merged =
      IsAnd ? both(*First, *Second) : both(First->negated(), Second->negated());
  if (!Merged)
    return nullptr;
  if (!IsAnd)
    Merged = Merged->negated();
  if (Merged->Mask.isZero())
    return Pool.boolean(Merged->Holds);
  for (const auto &[Written, Test] : {std::pair(A, *First), {B, *Second}})
    if (const BitTest Same = Test.normalised(Merged->Holds);
        Same.Mask == Merged->Mask && Same.Value == Merged->Value &&
        Same.Holds == Merged->Holds)
      return Written;
  return write(*Merged, Pool);
}

void simplifyBitTest(Candidates &Out) {
  const Term T = Out.subject();
  TermPool &Pool = Out.pool();
  const std::optional<BitTest> Test =
      asBitTest(T->is(Op::Select) ? T->left() : T);
  if (!Test)
    return;
  if (!T->is(Op::Select)) {
    if (T->Contains.intersects({Op::Complement, Op::BitXor}))
      Out.offer(write(*Test, Pool), Law::MaskAndValue, RuleGroup::Bitwise);
    return;
  }
  const bool ThenIsSet = Test->Holds != Test->Value.isZero();
  const Type Ty = Test->Word->Ty;
  const Term Bit = Pool.constant({Ty, Test->Mask});
  if (Test->Mask.isPowerOf2() && T->Operands[ThenIsSet ? 2 : 1]->equals(0) &&
      T->Operands[ThenIsSet ? 1 : 2]->asInteger() == Bit->asInteger())
    Out.offer(Pool.apply(Op::BitAnd, {Test->Word, Bit}), Law::SelectBit,
              RuleGroup::Bitwise);
}

} // namespace fold
