// How far a compile command can be trusted. Our proofs hold for Clang's reading
// of the command; a `Doubt` names what the real build may do otherwise, and
// withholds the fixes that depend on it.

#ifndef FOLD_CONFIG_DOUBT_H
#define FOLD_CONFIG_DOUBT_H

#include "Algebra/EnumSet.h"
#include <string>
#include <vector>

namespace fold {

enum class Unknown : uint8_t {
  /// The widths of the types, given that `int` has at least 16 bits.
  TypeSizes,
  /// Whether signed overflow wraps.
  Overflow,
  /// How floating-point values are computed and rounded.
  FloatingPoint,
  /// The sign and type of bit-fields.
  BitFields,
  /// Even the rules of the language may not hold, so no fix is made.
  Language,
};
using Unknowns = EnumSet<Unknown>;

/// What is unknown about a compiler or a flag of which we know nothing.
inline constexpr Unknowns AllArithmetic = {
    Unknown::TypeSizes, Unknown::Overflow, Unknown::FloatingPoint,
    Unknown::BitFields};

struct Doubt {
  Unknowns About;
  /// Completes "the fix is withheld: ".
  std::string Reason;
};
using Doubts = std::vector<Doubt>;

} // namespace fold

#endif
