#include "Simplify/DemandedBits.h"
#include "Simplify/Bitwise.h"
#include "llvm/ADT/STLExtras.h"

using llvm::APInt;
using llvm::KnownBits;

namespace fold {
namespace {

/// How far below an operation its demand is followed.
constexpr unsigned MaxDepth = 6;

/// Carries move upwards, so a bit of a sum depends on all bits below it.
APInt upToHighest(const APInt &Bits) {
  return APInt::getLowBitsSet(Bits.getBitWidth(), Bits.getActiveBits());
}

/// Each function gives a term that has the same demanded bits as its argument.
class Narrower {
public:
  explicit Narrower(Prover &Here)
      : Here(Here), Pool(Here.pool()), Form(Here.normalForm()) {}

  Term narrow(Term T, const APInt &Demanded, unsigned Depth) {
    if (Depth > MaxDepth || T->isKnown() || T->Price.Operators == 0 ||
        T->Ty.isBool() || !Here.budget().spend())
      return T;
    if (T->isIn({Op::BitAnd, Op::BitOr, Op::BitXor}))
      return narrowBitwise(T, Demanded, Depth + 1);
    if (T->isIn({Op::Add, Op::Subtract, Op::Multiply, Op::Negate}))
      return narrowArithmetic(T, upToHighest(Demanded), Depth + 1);
    if (T->is(Op::Complement))
      return withLeft(T, Demanded, Depth + 1);
    if (T->isIn({Op::Convert, Op::Cast}) && T->left()->Ty.isInteger())
      return narrowConversion(T, Demanded, Depth + 1);
    const std::optional<BitOperation> Outer = asBitOperation(T);
    return Outer ? narrowShiftOrMask(T, *Outer, Demanded, Depth + 1) : T;
  }

  /// \p T with only the bits \p Demanded of its first operand kept.
  Term withLeft(Term T, const APInt &Demanded, unsigned Depth) {
    llvm::SmallVector<Term, 3> Operands = T->Operands;
    Operands.front() = narrow(T->left(), Demanded, Depth);
    return Pool.withOperands(T, Operands);
  }

private:
  /// The bits at which \p Operand leaves the other operand of \p Kind as it is.
  APInt neutralBits(Op Kind, Term Operand) {
    const KnownBits Bits = Form.bitsOf(Operand);
    return Kind == Op::BitAnd ? Bits.One : Bits.Zero;
  }

  /// The bits at which \p Operand settles the result of \p Kind by itself.
  APInt dominantBits(Op Kind, Term Operand) {
    const KnownBits Bits = Form.bitsOf(Operand);
    if (Kind == Op::BitXor)
      return APInt(Bits.getBitWidth(), 0);
    return Kind == Op::BitAnd ? Bits.Zero : Bits.One;
  }

  Term narrowBitwise(Term T, const APInt &Demanded, unsigned Depth) {
    const Op Kind = T->Kind;
    for (const unsigned Kept : {0, 1})
      if (Demanded.isSubsetOf(neutralBits(Kind, T->Operands[1 - Kept]) |
                              dominantBits(Kind, T->Operands[Kept])))
        return narrow(T->Operands[Kept], Demanded, Depth);
    // The second operand may rely only on what is true of the new first one.
    const Term Left =
        narrow(T->left(), Demanded & ~dominantBits(Kind, T->right()), Depth);
    const Term Right =
        narrow(T->right(), Demanded & ~dominantBits(Kind, Left), Depth);
    return Pool.withOperands(T, {Left, Right});
  }

  Term narrowArithmetic(Term T, const APInt &Low, unsigned Depth) {
    if (T->is(Op::Negate))
      return withLeft(T, Low, Depth);
    const APInt Neutral(Low.getBitWidth(), T->is(Op::Multiply) ? 1 : 0);
    for (const unsigned Kept : {0, 1}) {
      const KnownBits Other = Form.bitsOf(T->Operands[1 - Kept]);
      if (Low.isSubsetOf((Other.One & Neutral) | (Other.Zero & ~Neutral)) &&
          (Kept == 0 || !T->is(Op::Subtract)))
        return narrow(T->Operands[Kept], Low, Depth);
    }
    // With other high bits in its operands the operation may wrap, and the next
    // run would assume that it does not.
    const Semantics &Dialect = Pool.semantics();
    if (Dialect.Assume.contains(Assumption::NoOverflow) && Dialect.wraps(T->Ty))
      return T;
    const auto Narrowed = [&](Term Operand, Term Other) {
      // A factor that ends in zeros shifts the other factor's bits upwards.
      const unsigned Zeros = T->is(Op::Multiply) && Other->isKnown()
                                 ? Other->Known.front().Bits.countr_zero()
                                 : 0;
      return narrow(Operand, Low.lshr(Zeros), Depth);
    };
    const Term Left = Narrowed(T->left(), T->right());
    return Pool.withOperands(T, {Left, Narrowed(T->right(), Left)});
  }

  Term narrowConversion(Term T, const APInt &Demanded, unsigned Depth) {
    const Type From = T->left()->Ty;
    APInt Inner = Demanded.zextOrTrunc(From.Width);
    if (From.Signed && Demanded.getActiveBits() > From.Width)
      Inner.setSignBit();
    return withLeft(T, Inner, Depth);
  }

  /// Two opposite shifts are one, apart from the bits that the first drops.
  Term mergeShifts(Term T, const BitOperation &Outer, const APInt &Demanded) {
    const std::optional<BitOperation> Inner = asBitOperation(Outer.Operand);
    if (!Inner || !ShiftOps.contains(Inner->Kind) ||
        Inner->Kind == Outer.Kind || T->Ty.Signed)
      return nullptr;
    const unsigned Clear = Outer.Kind == Op::ShiftLeft ? Demanded.countr_zero()
                                                       : Demanded.countl_zero();
    if (Clear < Outer.count())
      return nullptr;
    const int Net = static_cast<int>(Outer.count() - Inner->count());
    if (Net == 0)
      return Inner->Operand;
    return Pool.apply(Net > 0 ? Outer.Kind : Inner->Kind,
                      {Inner->Operand,
                       Pool.number(Pool.semantics().intType(), std::abs(Net))});
  }

  Term narrowShiftOrMask(Term T, const BitOperation &Outer,
                         const APInt &Demanded, unsigned Depth) {
    if (Outer.Kind == Op::BitAnd)
      return Demanded.isSubsetOf(Outer.Constant)
                 ? narrow(Outer.Operand, Demanded, Depth)
                 : withLeft(T, Demanded & Outer.Constant, Depth);
    if (const Term Merged = mergeShifts(T, Outer, Demanded))
      return Merged;
    if (Outer.Kind == Op::ShiftLeft)
      return withLeft(T, Demanded.lshr(Outer.count()), Depth);
    APInt Inner = Demanded.shl(Outer.count());
    if (T->Ty.Signed && Demanded.countl_zero() < Outer.count())
      Inner.setSignBit();
    return withLeft(T, Inner, Depth);
  }

  Prover &Here;
  TermPool &Pool;
  NormalForm &Form;
};

/// `x < 16` does not look at the low four bits of `x`. Null if \p T is no such
/// comparison.
Term narrowComparison(Term T, Narrower &Bits, TermPool &Pool) {
  const bool IsMirrored = T->left()->isKnown();
  const Term Bound = IsMirrored ? T->left() : T->right();
  const Term Tested = IsMirrored ? T->right() : T->left();
  if (T->isIn({Op::Equal, Op::NotEqual}) || !Bound->isKnown())
    return nullptr;
  const bool CutsBelow = T->isIn({Op::Less, Op::GreaterEqual}) != IsMirrored;
  const APInt Cut = Bound->Known.front().Bits + (CutsBelow ? 0 : 1);
  const unsigned Width = Cut.getBitWidth();
  const Term Narrowed = Bits.narrow(
      Tested,
      APInt::getBitsSetFrom(Width, std::min(Cut.countr_zero(), Width - 1)), 0);
  return IsMirrored ? Pool.withOperands(T, {Bound, Narrowed})
                    : Pool.withOperands(T, {Narrowed, Bound});
}

} // namespace

bool isNarrowing(Term T) {
  return T->isIn({Op::Convert, Op::Cast}) && T->Ty.isInteger() &&
         !T->Ty.isBool() && T->left()->Ty.isInteger() &&
         T->Ty.Width < T->left()->Ty.Width;
}

void dropUndemandedBits(Candidates &Out) {
  const Term T = Out.subject();
  const bool Compares = isIntegerComparison(T);
  if (!isNarrowing(T) &&
      (T->Price.Operators < 2 ||
       !(Compares ? T->Contains.intersects(BitOps)
                  : T->isIn({Op::BitAnd, Op::BitOr}) || asBitOperation(T))))
    return;
  Narrower Bits(Out.prover());
  Out.offerIfDefined(Compares
                         ? narrowComparison(T, Bits, Out.pool())
                         : Bits.narrow(T, APInt::getAllOnes(T->Ty.Width), 0),
                     Law::DemandedBits, RuleGroup::Bitwise);
}

} // namespace fold
