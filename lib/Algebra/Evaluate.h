// C's arithmetic on single values, at any width. `evaluate` gives an operator's
// result, or says that it is undefined.

#ifndef FOLD_ALGEBRA_EVALUATE_H
#define FOLD_ALGEBRA_EVALUATE_H

#include "Algebra/Operation.h"
#include "Algebra/Type.h"
#include "llvm/ADT/ArrayRef.h"

namespace fold {

/// One value of the target, as its bits.
struct Scalar {
  Type Ty;
  llvm::APInt Bits;
  /// False if the operation that gave it had to round.
  bool Exact = true;

  /// \p N converted to \p Ty, which wraps or rounds it if need be.
  static Scalar of(Type Ty, const Integer &N);

  llvm::APFloat asFloat() const { return {*Ty.Format, Bits}; }
  Integer asInteger() const { return toInteger(Bits, Ty.Signed); }
  bool isZero() const {
    return Ty.isFloat() ? asFloat().isZero() : Bits.isZero();
  }
  bool isNegative() const { return Ty.Signed && Bits.isSignBitSet(); }
  bool isFinite() const { return !Ty.isFloat() || asFloat().isFinite(); }
};

/// Equal bits; or both are NaNs, whose sign and payload are no part of a value.
bool isSameValue(const Scalar &A, const Scalar &B);

/// C's conversion of \p From to \p To, or nothing where that is undefined.
std::optional<Scalar> convertScalar(const Scalar &From, Type To);

/// What C makes of \p O on \p Operands, which have already been converted, or
/// nothing where that is undefined. \p O is a conversion or an operator that
/// evaluates all its operands.
std::optional<Scalar> evaluate(Op O, Type Result,
                               llvm::ArrayRef<Scalar> Operands,
                               const Semantics &Dialect);

} // namespace fold

#endif
