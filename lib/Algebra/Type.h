// `Type` describes an arithmetic type of the target. `Semantics` holds the
// dialect of C in force at an expression, with its rules for conversions.

#ifndef FOLD_ALGEBRA_TYPE_H
#define FOLD_ALGEBRA_TYPE_H

#include "Algebra/Assumption.h"
#include "Algebra/Interval.h"
#include "llvm/ADT/APFloat.h"

namespace fold {

/// Orders the types as C's conversions do, and tells apart those of one width.
enum class Rank : uint8_t {
  Bool,
  /// Whatever is always promoted: characters, `short` and bit-fields.
  Narrow,
  BitInt,
  Int,
  Long,
  LongLong,
  Int128,
  BFloat16,
  Float16,
  Float,
  Double,
  LongDouble,
  Float128,
  /// Takes part only as a truth value.
  Pointer,
};

/// An arithmetic type of the target, or a vector or matrix of one.
struct Type {
  Rank Class = Rank::Bool;
  bool Signed = false;
  /// Zero for a scalar.
  uint16_t Lanes = 0;
  uint32_t Width = 1;
  const llvm::fltSemantics *Format = nullptr;

  static Type boolean() { return {}; }
  static Type integer(Rank Class, unsigned Width, bool Signed) {
    return {Class, Signed, 0, Width};
  }
  static Type floating(Rank Class, const llvm::fltSemantics &Format) {
    return {Class, true, 0, llvm::APFloat::getSizeInBits(Format), &Format};
  }

  bool isBool() const { return Class == Rank::Bool; }
  bool isFloat() const { return Format != nullptr; }
  bool isVector() const { return Lanes != 0; }
  /// A scalar integer, `bool` included.
  bool isInteger() const { return Class <= Rank::Int128 && !isVector(); }
  Type element() const { return {Class, Signed, 0, Width, Format}; }
  Interval range() const { return Interval::ofWidth(Width, Signed); }
  bool operator==(const Type &) const = default;
};

/// Whether every value of \p From is also a value of \p To.
bool isLossless(Type From, Type To);

/// The parts of fast-math. Each may come from an option, a pragma or the user.
enum class Liberty : uint8_t {
  Reassociate,
  Reciprocal,
  NoSignedZeros,
  NoNaNs,
  NoInfinities
};
using Liberties = EnumSet<Liberty>;

/// The rules in force at an expression: those of the target, the language, the
/// compiler's options and the user's assumptions.
struct Semantics {
  unsigned IntWidth = 32;
  unsigned LongLongWidth = 64;
  bool CPlusPlus = false;
  /// `-fwrapv`.
  bool SignedWraps = false;
  /// Since C++20, a signed `<<` may shift bits into and past the sign.
  bool SignedShiftWraps = false;
  /// In OpenCL an integer division by zero goes on, with some value.
  bool DividesByZero = false;
  /// `a * b + c` may be computed with a single rounding.
  bool Contracts = false;
  /// Floating types of a lower rank are computed with excess precision.
  Rank LeastPrecision = Rank::BFloat16;
  Liberties Allowed;
  Assumptions Assume;

  Type intType() const { return Type::integer(Rank::Int, IntWidth, true); }
  /// Whether `+`, `-` and `*` on the integer type \p T are modular.
  bool wraps(Type T) const { return !T.Signed || SignedWraps; }
  bool hasExcessPrecision(Type T) const {
    return T.isFloat() && T.Class < LeastPrecision;
  }
  bool allows(Liberties Needed) const;

  /// C's integer promotions.
  Type promoted(Type T) const;
  /// C's usual arithmetic conversions.
  Type common(Type A, Type B) const;
};

} // namespace fold

#endif
