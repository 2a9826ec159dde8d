#include "Algebra/Evaluate.h"
#include "llvm/ADT/APSInt.h"

using llvm::APFloat;
using llvm::APInt;

namespace fold {
namespace {

constexpr llvm::RoundingMode Nearest = APFloat::rmNearestTiesToEven;

using IntegerResult = std::optional<APInt>;
using Overflowing = APInt (APInt::*)(const APInt &, bool &) const;

Scalar truthValue(bool B) { return {Type::boolean(), APInt(1, B ? 1 : 0)}; }

Scalar rounded(Type Ty, const APFloat &F, APFloat::opStatus Status) {
  return {Ty, F.bitcastToAPInt(), Status == APFloat::opOK};
}

/// The low bits of a sum or product are the same, signed or not.
template <Overflowing Apply>
IntegerResult ring(const Scalar &A, const Scalar &B, const Semantics &Dialect) {
  bool Overflow = false;
  APInt Result = (A.Bits.*Apply)(B.Bits, Overflow);
  if (Overflow && !Dialect.wraps(A.Ty))
    return std::nullopt;
  return Result;
}

/// `MIN / -1` is undefined even with `-fwrapv`, and so is `MIN % -1`.
template <bool Quotient>
IntegerResult division(const Scalar &A, const Scalar &B, const Semantics &) {
  if (B.Bits.isZero() ||
      (A.Ty.Signed && A.Bits.isMinSignedValue() && B.Bits.isAllOnes()))
    return std::nullopt;
  if (A.Ty.Signed)
    return Quotient ? A.Bits.sdiv(B.Bits) : A.Bits.srem(B.Bits);
  return Quotient ? A.Bits.udiv(B.Bits) : A.Bits.urem(B.Bits);
}

template <bool Left>
IntegerResult shift(const Scalar &A, const Scalar &Count,
                    const Semantics &Dialect) {
  if (Count.isNegative() || Count.Bits.uge(A.Ty.Width))
    return std::nullopt;
  const auto By = static_cast<unsigned>(Count.Bits.getZExtValue());
  if (!Left)
    return A.Ty.Signed ? A.Bits.ashr(By) : A.Bits.lshr(By);
  if (A.Ty.Signed && !Dialect.SignedShiftWraps && A.Bits.countl_zero() <= By)
    return std::nullopt;
  return A.Bits.shl(By);
}

template <typename Operator>
IntegerResult bitwise(const Scalar &A, const Scalar &B, const Semantics &) {
  return Operator()(A.Bits, B.Bits);
}

/// A binary operator's value and definedness, for integers and for floats.
struct Arithmetic {
  Op Kind;
  IntegerResult (*OnIntegers)(const Scalar &, const Scalar &,
                              const Semantics &);
  APFloat::opStatus (APFloat::*OnFloats)(const APFloat &,
                                         llvm::RoundingMode) = nullptr;
};

constexpr Arithmetic Arithmetics[] = {
    {Op::Add, ring<&APInt::sadd_ov>, &APFloat::add},
    {Op::Subtract, ring<&APInt::ssub_ov>, &APFloat::subtract},
    {Op::Multiply, ring<&APInt::smul_ov>, &APFloat::multiply},
    {Op::Divide, division<true>, &APFloat::divide},
    {Op::Remainder, division<false>},
    {Op::ShiftLeft, shift<true>},
    {Op::ShiftRight, shift<false>},
    {Op::BitAnd, bitwise<std::bit_and<>>},
    {Op::BitXor, bitwise<std::bit_xor<>>},
    {Op::BitOr, bitwise<std::bit_or<>>},
};

std::optional<Scalar> arithmetic(Op O, const Scalar &A, const Scalar &B,
                                 const Semantics &Dialect) {
  const Arithmetic *Row = llvm::find_if(
      Arithmetics, [O](const Arithmetic &R) { return R.Kind == O; });
  assert(Row != std::end(Arithmetics) && "not a strict binary operator");
  if (A.Ty.isFloat()) {
    assert(Row->OnFloats && "the operator takes integers only");
    APFloat Result = A.asFloat();
    const APFloat::opStatus Status =
        (Result.*Row->OnFloats)(B.asFloat(), Nearest);
    return rounded(A.Ty, Result, Status);
  }
  if (IntegerResult Result = Row->OnIntegers(A, B, Dialect))
    return Scalar{A.Ty, std::move(*Result)};
  return std::nullopt;
}

APFloat::cmpResult order(const Scalar &A, const Scalar &B) {
  if (A.Ty.isFloat())
    return A.asFloat().compare(B.asFloat());
  if (A.Bits == B.Bits)
    return APFloat::cmpEqual;
  const bool Less = A.Ty.Signed ? A.Bits.slt(B.Bits) : A.Bits.ult(B.Bits);
  return Less ? APFloat::cmpLessThan : APFloat::cmpGreaterThan;
}

bool holds(Op Comparison, APFloat::cmpResult Order) {
  constexpr OpSet ByOrder[] = {{Op::Less, Op::LessEqual, Op::NotEqual},
                               {Op::Equal, Op::LessEqual, Op::GreaterEqual},
                               {Op::Greater, Op::GreaterEqual, Op::NotEqual},
                               {Op::NotEqual}};
  static_assert(APFloat::cmpLessThan == 0 && APFloat::cmpEqual == 1 &&
                APFloat::cmpGreaterThan == 2 && APFloat::cmpUnordered == 3);
  return ByOrder[Order].contains(Comparison);
}

} // namespace

Scalar Scalar::of(Type Ty, const Integer &N) {
  if (!Ty.isFloat())
    return {Ty, toBits(N, Ty.Width)};
  APFloat Result(*Ty.Format);
  const APFloat::opStatus Status =
      Result.convertFromAPInt(toBits(N, N.enoughBits()), true, Nearest);
  return rounded(Ty, Result, Status);
}

bool isSameValue(const Scalar &A, const Scalar &B) {
  if (A.Bits.getBitWidth() != B.Bits.getBitWidth())
    return false;
  return A.Bits == B.Bits || (A.Ty.isFloat() && B.Ty.isFloat() &&
                              A.asFloat().isNaN() && B.asFloat().isNaN());
}

std::optional<Scalar> convertScalar(const Scalar &From, Type To) {
  if (To.isBool())
    return truthValue(!From.isZero());
  if (!From.Ty.isFloat()) {
    if (To.isFloat())
      return Scalar::of(To, From.asInteger());
    return Scalar{To, From.Ty.Signed ? From.Bits.sextOrTrunc(To.Width)
                                     : From.Bits.zextOrTrunc(To.Width)};
  }
  APFloat Value = From.asFloat();
  bool Ignored = false;
  if (To.isFloat()) {
    const APFloat::opStatus Status =
        Value.convert(*To.Format, Nearest, &Ignored);
    return rounded(To, Value, Status);
  }
  llvm::APSInt Result(To.Width, !To.Signed);
  if (Value.convertToInteger(Result, APFloat::rmTowardZero, &Ignored) &
      APFloat::opInvalidOp)
    return std::nullopt;
  return Scalar{To, std::move(Result)};
}

std::optional<Scalar> evaluate(Op O, Type Result,
                               llvm::ArrayRef<Scalar> Operands,
                               const Semantics &Dialect) {
  const Scalar &A = Operands.front();
  switch (O) {
  case Op::Barrier:
  case Op::Evaluated:
  case Op::Plus:
    return A;
  case Op::Convert:
  case Op::Truth:
  case Op::Cast:
    return convertScalar(A, Result);
  case Op::Not:
    return truthValue(A.isZero());
  case Op::Complement:
    return Scalar{Result, ~A.Bits};
  case Op::Negate:
    if (Result.isFloat())
      return Scalar{Result, neg(A.asFloat()).bitcastToAPInt()};
    return arithmetic(Op::Subtract, Scalar::of(Result, Integer()), A, Dialect);
  default:
    if (ComparisonOps.contains(O))
      return truthValue(holds(O, order(A, Operands[1])));
    return arithmetic(O, A, Operands[1], Dialect);
  }
}

} // namespace fold
