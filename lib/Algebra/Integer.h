// `Integer` is the exact number in which ranges and coefficients are computed,
// so that reasoning about overflow cannot itself overflow.

#ifndef FOLD_ALGEBRA_INTEGER_H
#define FOLD_ALGEBRA_INTEGER_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include <compare>
#include <optional>

namespace fold {

/// A mathematical integer: it never overflows. `/` and `%` truncate.
///
/// It allocates nothing below 2^127. `llvm::DynamicAPInt` does from 2^63, which
/// the range of every `size_t` exceeds.
class Integer {
public:
  Integer() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): so that `N + 1` is an integer.
  Integer(int64_t N) : Small(N) {}

  explicit operator int64_t() const {
    assert(isWord() && "the number does not fit");
    return static_cast<int64_t>(Small);
  }

  friend bool operator==(const Integer &A, const Integer &B) {
    return A.Small == B.Small && (!A.Large || compareLarge(A, B) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer &A, const Integer &B) {
    return A.Large && B.Large ? compareLarge(A, B) <=> 0 : A.Small <=> B.Small;
  }

  Integer operator-() const { return Large ? Integer() - *this : of(-Small); }
  friend Integer operator+(const Integer &A, const Integer &B);
  friend Integer operator-(const Integer &A, const Integer &B);
  friend Integer operator*(const Integer &A, const Integer &B);
  friend Integer operator/(const Integer &A, const Integer &B);
  friend Integer operator%(const Integer &A, const Integer &B);
  Integer &operator+=(const Integer &N) { return *this = *this + N; }
  Integer &operator-=(const Integer &N) { return *this = *this - N; }
  Integer &operator*=(const Integer &N) { return *this = *this * N; }
  Integer &operator/=(const Integer &N) { return *this = *this / N; }
  Integer &operator%=(const Integer &N) { return *this = *this % N; }

  friend Integer toInteger(const llvm::APInt &Bits, bool IsSigned);
  friend llvm::APInt toBits(const Integer &N, unsigned Width);
  friend Integer powerOfTwo(unsigned Exponent);

  /// A width of two's complement that holds the number.
  unsigned enoughBits() const;

private:
  using DoubleWord = __int128;
  static constexpr DoubleWord Saturated = ~(DoubleWord{1} << 127);

  struct Digits : llvm::RefCountedBase<Digits> {
    explicit Digits(llvm::APInt Bits) : Bits(std::move(Bits)) {}
    /// Out of line, so that destroying a small number is one test.
    // NOLINTNEXTLINE(readability-identifier-naming): the pointer calls it.
    void Release() const;
    llvm::APInt Bits;
  };

  static Integer of(DoubleWord N) {
    Integer Result;
    Result.Small = N;
    return Result;
  }
  static bool isSmall(DoubleWord N) { return -Saturated < N && N < Saturated; }
  static int compareLarge(const Integer &A, const Integer &B);
  bool isWord() const { return Small == static_cast<int64_t>(Small); }

  /// The value; or, with its sign, `Saturated` if `Large` has the value.
  DoubleWord Small = 0;
  llvm::IntrusiveRefCntPtr<const Digits> Large;
};

Integer toInteger(const llvm::APInt &Bits, bool IsSigned);

/// The low \p Width bits of \p N in two's complement.
llvm::APInt toBits(const Integer &N, unsigned Width);

Integer powerOfTwo(unsigned Exponent);

/// The k for which \p N is 2^k.
std::optional<unsigned> exactLog2(const Integer &N);

inline Integer abs(const Integer &N) { return N < 0 ? -N : N; }
Integer floorDiv(const Integer &A, const Integer &B);
Integer ceilDiv(const Integer &A, const Integer &B);
/// Never negative.
Integer gcd(Integer A, Integer B);

llvm::raw_ostream &operator<<(llvm::raw_ostream &Out, const Integer &N);

} // namespace fold

#endif
