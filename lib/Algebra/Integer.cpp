#include "Algebra/Integer.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <algorithm>
#include <functional>

using llvm::APInt;

namespace fold {
namespace {

/// A width that holds the sum, the difference and the quotient.
unsigned widthOfSum(const Integer &A, const Integer &B) {
  return std::max(A.enoughBits(), B.enoughBits()) + 1;
}

template <typename Operator>
LLVM_ATTRIBUTE_NOINLINE Integer atWidth(unsigned Width, const Integer &A,
                                        const Integer &B, Operator Apply) {
  return toInteger(std::invoke(Apply, toBits(A, Width), toBits(B, Width)),
                   true);
}

} // namespace

void Integer::Digits::Release() const { RefCountedBase::Release(); }

unsigned Integer::enoughBits() const {
  return Large ? Large->Bits.getSignificantBits() : isWord() ? 64 : 128;
}

int Integer::compareLarge(const Integer &A, const Integer &B) {
  const unsigned Width = widthOfSum(A, B);
  const APInt Difference = toBits(A, Width) - toBits(B, Width);
  return Difference.isNegative() ? -1 : Difference.isZero() ? 0 : 1;
}

Integer operator+(const Integer &A, const Integer &B) {
  if (Integer::DoubleWord Sum = 0;
      !A.Large && !B.Large && !__builtin_add_overflow(A.Small, B.Small, &Sum) &&
      Integer::isSmall(Sum))
    return Integer::of(Sum);
  return atWidth(widthOfSum(A, B), A, B, std::plus());
}

Integer operator-(const Integer &A, const Integer &B) {
  return B.Large ? atWidth(widthOfSum(A, B), A, B, std::minus())
                 : A + Integer::of(-B.Small);
}

Integer operator*(const Integer &A, const Integer &B) {
  if (A.isWord() && B.isWord())
    return Integer::of(Integer::DoubleWord{static_cast<int64_t>(A)} *
                       static_cast<int64_t>(B));
  if (Integer::DoubleWord Product = 0;
      !A.Large && !B.Large &&
      !__builtin_mul_overflow(A.Small, B.Small, &Product) &&
      Integer::isSmall(Product))
    return Integer::of(Product);
  if (A == 1 || B == 1)
    return A == 1 ? B : A;
  return atWidth(A.enoughBits() + B.enoughBits(), A, B, std::multiplies());
}

Integer operator/(const Integer &A, const Integer &B) {
  assert(B != 0 && "division by zero");
  if (A.isWord() && B.isWord() && B > 0)
    return static_cast<int64_t>(A) / static_cast<int64_t>(B);
  if (!A.Large)
    return Integer::of(A.Small / B.Small);
  return atWidth(widthOfSum(A, B), A, B,
                 [](const APInt &X, const APInt &Y) { return X.sdiv(Y); });
}

Integer operator%(const Integer &A, const Integer &B) { return A - A / B * B; }

Integer toInteger(const APInt &Bits, bool IsSigned) {
  if (Bits.getBitWidth() <= 64)
    return Integer::of(IsSigned ? Integer::DoubleWord{Bits.getSExtValue()}
                                : Integer::DoubleWord{Bits.getZExtValue()});
  const unsigned Width = std::max(Bits.getBitWidth() + 1, 128U);
  APInt Wide = IsSigned ? Bits.sext(Width) : Bits.zext(Width);
  const Integer::DoubleWord Low =
      Integer::DoubleWord{Wide.getRawData()[1]} << 64 | Wide.getRawData()[0];
  if (Wide.isSignedIntN(128) && Integer::isSmall(Low))
    return Integer::of(Low);
  Integer Result =
      Integer::of(Wide.isNegative() ? -Integer::Saturated : Integer::Saturated);
  Result.Large = llvm::makeIntrusiveRefCnt<Integer::Digits>(std::move(Wide));
  return Result;
}

APInt toBits(const Integer &N, unsigned Width) {
  if (N.Large)
    return N.Large->Bits.sextOrTrunc(Width);
  const uint64_t Words[] = {static_cast<uint64_t>(N.Small),
                            static_cast<uint64_t>(N.Small >> 64)};
  if (Width <= 64)
    return {Width, Words[0] & llvm::maskTrailingOnes<uint64_t>(Width)};
  return APInt(128, Words).sextOrTrunc(Width);
}

Integer powerOfTwo(unsigned Exponent) {
  return Exponent < 127 ? Integer::of(Integer::DoubleWord{1} << Exponent)
                        : toInteger(APInt::getSignMask(Exponent + 1), false);
}

std::optional<unsigned> exactLog2(const Integer &N) {
  const APInt Bits = toBits(N, N.enoughBits());
  return N > 0 && Bits.isPowerOf2() ? std::optional(Bits.logBase2())
                                    : std::nullopt;
}

Integer floorDiv(const Integer &A, const Integer &B) {
  const Integer Quotient = A / B;
  return (A < 0) != (B < 0) && Quotient * B != A ? Quotient - 1 : Quotient;
}

Integer ceilDiv(const Integer &A, const Integer &B) { return -floorDiv(-A, B); }

Integer gcd(Integer A, Integer B) {
  if (A == 1 || B == 1)
    return 1;
  while (B != 0)
    A = std::exchange(B, A % B);
  return abs(A);
}

llvm::raw_ostream &operator<<(llvm::raw_ostream &Out, const Integer &N) {
  toBits(N, N.enoughBits()).print(Out, true);
  return Out;
}

} // namespace fold
