// States a claim in SMT-LIB, so that a solver can prove it at its real widths.
// The entry point is `obligationOf`. Only the tests run a solver.

#ifndef FOLD_VALIDATE_SMTLIB_H
#define FOLD_VALIDATE_SMTLIB_H

#include "Algebra/Claim.h"
#include <string>

namespace fold {

/// A rewrite is right if its premises and its violation cannot both hold.
struct Obligation {
  /// Asserts that the rewrite applies and that its input is defined.
  std::string Premises;
  /// Asserts that its result is undefined or differs.
  std::string Violation;
};

/// How integers are shown to the solver.
enum class Encoding : uint8_t {
  /// Best for products and quotients. Shift counts and masks must be constant.
  Integers,
  /// Best for bitwise operations. It cannot state `no-overflow`.
  BitVectors,
};

/// Nothing if \p How cannot state \p C. Neither encoding has vectors, calls,
/// conversions of floating values, or fast-math's freedom to round differently.
std::optional<Obligation> obligationOf(const Claim &C, const Semantics &Dialect,
                                       Encoding How);

} // namespace fold

#endif
