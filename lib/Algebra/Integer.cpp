#include "Algebra/Integer.h"
#include <algorithm>

using llvm::APInt;

namespace fold {
namespace {

/// Wide numbers are converted in pieces of this many bits.
constexpr unsigned ChunkBits = 32;
constexpr int64_t ChunkBase = int64_t{1} << ChunkBits;

bool isSmall(const Integer &N) { return N > INT64_MIN && N < INT64_MAX; }

} // namespace

Integer toInteger(const APInt &Bits, bool IsSigned) {
  if (IsSigned ? Bits.isSignedIntN(64) : Bits.isIntN(63))
    return Integer(IsSigned ? Bits.getSExtValue()
                            : static_cast<int64_t>(Bits.getZExtValue()));
  if (IsSigned && Bits.isNegative())
    return -toInteger(-Bits, false);
  const APInt Padded = Bits.zext(llvm::alignTo(Bits.getBitWidth(), ChunkBits));
  Integer Result;
  for (unsigned At = Padded.getBitWidth(); At != 0; At -= ChunkBits)
    Result = Result * ChunkBase +
             static_cast<int64_t>(
                 Padded.extractBitsAsZExtValue(ChunkBits, At - ChunkBits));
  return Result;
}

APInt toBits(const Integer &N, unsigned Width) {
  if (isSmall(N))
    return APInt(64, static_cast<int64_t>(N), true).sextOrTrunc(Width);
  APInt Result(llvm::alignTo(Width, ChunkBits), 0);
  Integer Rest = N;
  for (unsigned At = 0; At < Width; At += ChunkBits) {
    Result.insertBits(static_cast<int64_t>(mod(Rest, Integer(ChunkBase))), At,
                      ChunkBits);
    Rest = floorDiv(Rest, Integer(ChunkBase));
  }
  return Result.trunc(Width);
}

Integer powerOfTwo(unsigned Exponent) {
  Integer Result(int64_t{1} << (Exponent % ChunkBits));
  for (unsigned I = 0; I < Exponent / ChunkBits; ++I)
    Result *= ChunkBase;
  return Result;
}

std::optional<unsigned> exactLog2(const Integer &N) {
  if (N <= 0)
    return std::nullopt;
  unsigned Exponent = 0;
  Integer Rest = N;
  for (; !isSmall(Rest); Rest /= ChunkBase, Exponent += ChunkBits)
    if (Rest % ChunkBase != 0)
      return std::nullopt;
  const auto Low = static_cast<uint64_t>(static_cast<int64_t>(Rest));
  if (!llvm::isPowerOf2_64(Low))
    return std::nullopt;
  return Exponent + llvm::Log2_64(Low);
}

Interval Interval::ofWidth(unsigned Width, bool IsSigned) {
  if (IsSigned && Width <= 64)
    return {Integer(llvm::minIntN(Width)), Integer(llvm::maxIntN(Width))};
  const Integer Limit = powerOfTwo(IsSigned ? Width - 1 : Width);
  return {IsSigned ? -Limit : Integer(), Limit - 1};
}

Interval operator+(const Interval &A, const Interval &B) {
  return {A.Min + B.Min, A.Max + B.Max};
}

Interval operator*(const Interval &A, const Interval &B) {
  if (A.Min >= 0 && B.Min >= 0)
    return {A.Min * B.Min, A.Max * B.Max};
  const auto Scaled = [&B](const Integer &By) {
    return By < 0 ? Interval{B.Max * By, B.Min * By}
                  : Interval{B.Min * By, B.Max * By};
  };
  return A.isPoint() ? Scaled(A.Min) : hull(Scaled(A.Min), Scaled(A.Max));
}

Interval hull(const Interval &A, const Interval &B) {
  return {std::min(A.Min, B.Min), std::max(A.Max, B.Max)};
}

Interval intersection(const Interval &A, const Interval &B) {
  return {std::max(A.Min, B.Min), std::min(A.Max, B.Max)};
}

Interval quotientRange(const Interval &Dividend, const Interval &Divisor) {
  std::optional<Interval> Result;
  for (const Integer &By :
       {Divisor.Min, Integer(-1), Integer(1), Divisor.Max}) {
    if (By == 0 || !Divisor.contains(By))
      continue;
    const Interval Part = hull(Interval::point(Dividend.Min / By),
                               Interval::point(Dividend.Max / By));
    Result = Result ? hull(*Result, Part) : Part;
  }
  return Result.value_or(Dividend);
}

Interval remainderRange(const Interval &Dividend, const Interval &Divisor) {
  const Integer Limit = std::max(Divisor.magnitude() - 1, Integer());
  return intersection(hull(Dividend, Interval{}), {-Limit, Limit});
}

} // namespace fold
