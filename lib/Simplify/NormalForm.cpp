#include "Simplify/NormalForm.h"
#include "Simplify/Limits.h"

using llvm::KnownBits;

namespace fold {

std::optional<unsigned> shiftCountOf(Term T) {
  const std::optional<Integer> Count = T->right()->asInteger();
  if (!Count || *Count < 0 || *Count >= T->Ty.Width)
    return std::nullopt;
  return static_cast<int64_t>(*Count);
}

void NormalForm::forget() {
  Values.clear();
  BitsByTerm.clear();
  Divider.forget();
}

Polynomial NormalForm::valueOf(Term T) {
  if (const std::optional<Integer> N = T->asInteger())
    return *N;
  Laws &Used = Divider.lawsUsed();
  if (const auto Cached = Values.find(T); Cached != Values.end()) {
    Used.insert(Cached->second.second);
    return Cached->second.first;
  }
  const Laws Earlier = std::exchange(Used, {});
  std::optional<Polynomial> Result = Work.spend() ? compute(T) : std::nullopt;
  if (!Result || !isManageable(*Result))
    Result = opaque(T);
  Values[T] = {*Result, Used};
  Used.insert(Earlier);
  return std::move(*Result);
}

Polynomial NormalForm::opaque(Term T) {
  Interval Range = T->Ty.range();
  if (T->Own.contains(Trait::Variable) &&
      Dialect.Assume.contains(Assumption::NonNegative))
    Range.Min = 0;
  if (Work.isSpent() || T->Ty.isBool())
    return Known.opaque(T, Range);
  if (T->is(Op::Select))
    Range = intersection(Range, hull(Known.rangeOf(valueOf(T->Operands[1])),
                                     Known.rangeOf(valueOf(T->right()))));
  if (T->isIn(BitOps)) {
    const KnownBits Bits = structuralBitsOf(T);
    Range = T->Ty.Signed ? Interval{toInteger(Bits.getSignedMinValue(), true),
                                    toInteger(Bits.getSignedMaxValue(), true)}
                         : Interval{toInteger(Bits.getMinValue(), false),
                                    toInteger(Bits.getMaxValue(), false)};
  }
  Polynomial Self = Known.opaque(T, Range.isEmpty() ? T->Ty.range() : Range);
  // Without a sign, clearing bits lowers a number, and setting bits raises it.
  if (T->isIn({Op::BitAnd, Op::BitOr}) && Range.Min >= 0)
    for (const Term Operand : T->Operands)
      if (const Polynomial Value = valueOf(Operand);
          !Value.isConstant() && Known.rangeOf(Value).Min >= 0)
        Known.limit(Self, Value, T->is(Op::BitAnd));
  return Self;
}

/// The factor by which \p Shift multiplies or divides.
std::optional<Polynomial> NormalForm::powerOf(Term Shift) {
  if (const std::optional<unsigned> Count = shiftCountOf(Shift))
    return powerOfTwo(*Count);
  // OpenCL gives a meaning to every count.
  if (Shift->right()->isKnown() || Dialect.DividesByZero)
    return std::nullopt;
  Divider.lawsUsed().insert(Law::ShiftIsPower);
  return Known.power(Shift->right(), valueOf(Shift->right()), Shift->Ty.Width);
}

std::optional<Polynomial> NormalForm::unboundedValueOf(Term T) {
  if (T->is(Op::Negate))
    return -valueOf(T->left());
  if (T->is(Op::ShiftLeft)) {
    const std::optional<Polynomial> Power = powerOf(T);
    return Power ? std::optional(valueOf(T->left()) * *Power) : std::nullopt;
  }
  if (!T->isIn({Op::Add, Op::Subtract, Op::Multiply}))
    return std::nullopt;
  const Polynomial A = valueOf(T->left());
  const Polynomial B = valueOf(T->right());
  if (!T->is(Op::Multiply))
    return Work.spend(A.size() + B.size())
               ? std::optional(
                     Divider.recombine(T->is(Op::Add) ? A + B : A - B))
               : std::nullopt;
  if (!isManageableProduct(A, B) || !Work.spend(A.size() * B.size()))
    return std::nullopt;
  return Divider.recombine(A * B);
}

/// `x & ((1 << s) - 1)` is a remainder.
std::optional<Polynomial> NormalForm::variableLowBits(Term T) {
  for (const unsigned Index : {0, 1}) {
    if (!T->Operands[Index]->Contains.contains(Op::ShiftLeft))
      continue;
    const Polynomial Divisor = valueOf(T->Operands[Index]) + Integer(1);
    const Polynomial Masked = valueOf(T->Operands[1 - Index]);
    if (Known.asAtom(Divisor, Atom::Power) && Known.isNonNegative(Masked))
      return Divider.remainder(Masked, Divisor);
  }
  return std::nullopt;
}

/// A mask of the low bits is a remainder, one of the high bits is the rest, and
/// operands with no bit in common are added.
std::optional<Polynomial> NormalForm::bitwiseValueOf(Term T) {
  if (T->is(Op::Complement))
    return (T->Ty.Signed ? Integer(-1) : T->Ty.range().Max) -
           valueOf(T->left());
  if (!T->is(Op::BitAnd)) {
    if (!KnownBits::haveNoCommonBitsSet(bitsOf(T->left()), bitsOf(T->right())))
      return std::nullopt;
    return Divider.recombine(valueOf(T->left()) + valueOf(T->right()));
  }
  const bool MaskIsLeft = T->left()->isKnown();
  const Term Mask = MaskIsLeft ? T->left() : T->right();
  if (!Mask->isKnown())
    return variableLowBits(T);
  Polynomial Masked = valueOf(MaskIsLeft ? T->right() : T->left());
  const llvm::APInt &Bits = Mask->Known.front().Bits;
  if (Bits.isAllOnes())
    return Masked;
  if (Bits.isMask())
    return Divider.lowBits(Masked, Bits.countr_one());
  if (Bits.isNegatedPowerOf2())
    return Divider.floorShift(Masked, Bits.countr_zero()) *
           powerOfTwo(Bits.countr_zero());
  return std::nullopt;
}

/// Where each local is defined by the one before, the polynomials would grow
/// without end. So a long definition gives its leaf only a range.
std::optional<Polynomial> NormalForm::definedValueOf(Term Leaf) {
  const Term Definition = Definitions.lookup(Leaf);
  if (!Definition)
    return std::nullopt;
  Polynomial Value = valueOf(Definition);
  if (Known.weightOf(Value) <= MaxDefinitionWeight)
    return Value;
  const Interval Range = intersection(Known.rangeOf(Value), Leaf->Ty.range());
  return Known.opaque(Leaf, Range.isEmpty() ? Leaf->Ty.range() : Range);
}

std::optional<Polynomial> NormalForm::compute(Term T) {
  if (T->is(Op::Leaf))
    return definedValueOf(T);
  if (T->Ty.isBool() || T->Operands.empty() || !T->left()->Ty.isInteger())
    return std::nullopt;
  switch (T->Kind) {
  case Op::Plus:
    return valueOf(T->left());
  case Op::Convert:
  case Op::Cast:
    if (isLossless(T->left()->Ty, T->Ty))
      return valueOf(T->left());
    return Divider.wrap(valueOf(T->left()), T->Ty.Width, T->Ty.Signed);
  case Op::Divide:
    return Divider.quotient(valueOf(T->left()), valueOf(T->right()));
  case Op::Remainder:
    return Divider.remainder(valueOf(T->left()), valueOf(T->right()));
  case Op::ShiftRight: {
    const Polynomial Shifted = valueOf(T->left());
    if (const std::optional<unsigned> Count = shiftCountOf(T))
      return Divider.floorShift(Shifted, *Count);
    const std::optional<Polynomial> Power = powerOf(T);
    return Power && Known.isNonNegative(Shifted)
               ? std::optional(Divider.quotient(Shifted, *Power))
               : std::nullopt;
  }
  default:
    if (T->isIn(BitOps))
      return bitwiseValueOf(T);
    // The dialects disagree on when a signed `<<` overflows, but not on the
    // wrapped result where it is defined.
    std::optional<Polynomial> Unbounded = unboundedValueOf(T);
    if (Unbounded && (isModular(T->Ty) || T->is(Op::ShiftLeft)))
      return Divider.wrap(*Unbounded, T->Ty.Width, T->Ty.Signed);
    return Unbounded;
  }
}

Polynomial NormalForm::residue(const Polynomial &P, Type Ty) {
  return isModular(Ty) ? Divider.unwrap(P, Ty.Width) : P;
}

bool NormalForm::areEqual(Term A, Term B) {
  return areCongruent(valueOf(A), valueOf(B), A->Ty);
}

bool NormalForm::areCongruent(const Polynomial &A, const Polynomial &B,
                              Type Ty) {
  const Polynomial Difference = Divider.recombine(A - B);
  const auto IsZero = [this](const Polynomial &P) {
    return Known.isNonNegative(P) && Known.isNonNegative(-P);
  };
  return Difference.isZero() || Divider.unwrap(Difference, Ty.Width).isZero() ||
         IsZero(Difference) || (Difference != A - B && IsZero(A - B));
}

KnownBits NormalForm::structuralBitsOf(Term T) {
  const unsigned Width = T->Ty.Width;
  const std::optional<unsigned> Count =
      T->isIn(ShiftOps) ? shiftCountOf(T) : std::nullopt;
  if (!Count && !T->isIn(BitOps) &&
      !(T->isIn({Op::Convert, Op::Cast}) && T->left()->Ty.isInteger() &&
        !T->Ty.isBool()))
    return KnownBits(Width);
  KnownBits Bits = bitsOf(T->left());
  switch (T->Kind) {
  case Op::BitAnd:
    return Bits & bitsOf(T->right());
  case Op::BitOr:
    return Bits | bitsOf(T->right());
  case Op::BitXor:
    return Bits ^ bitsOf(T->right());
  case Op::Complement:
    std::swap(Bits.Zero, Bits.One);
    return Bits;
  default:
    if (!Count)
      return T->left()->Ty.Signed ? Bits.sextOrTrunc(Width)
                                  : Bits.zextOrTrunc(Width);
    const KnownBits By = KnownBits::makeConstant(llvm::APInt(Width, *Count));
    if (T->is(Op::ShiftLeft))
      return KnownBits::shl(Bits, By);
    return T->Ty.Signed ? KnownBits::ashr(Bits, By) : KnownBits::lshr(Bits, By);
  }
}

KnownBits NormalForm::bitsOf(Term T) {
  const unsigned Width = T->Ty.Width;
  if (T->isKnown())
    return KnownBits::makeConstant(T->Known.front().Bits);
  if (const auto Cached = BitsByTerm.find(T); Cached != BitsByTerm.end())
    return Cached->second;
  if (!Work.spend())
    return KnownBits(Width);
  KnownBits Bits = structuralBitsOf(T);
  const Polynomial Value = valueOf(T);
  const Interval Range = Known.rangeOf(Value);
  if (Range.Min >= 0 && T->Ty.range().contains(Range.Max))
    Bits.Zero.setHighBits(toBits(Range.Max, Width).countl_zero());
  Bits.Zero.setLowBits(
      toBits(residue(Value, T->Ty).content().Coefficient, Width).countr_zero());
  return BitsByTerm[T] = Bits.hasConflict() ? KnownBits(Width) : Bits;
}

} // namespace fold
