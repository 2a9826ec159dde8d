// The promises that a user can make with `--assume`. `Assumptions` is a set of
// them.

#ifndef FOLD_ALGEBRA_ASSUMPTION_H
#define FOLD_ALGEBRA_ASSUMPTION_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace fold {

/// Something that the language does not promise, but the user does.
enum class Assumption : uint8_t {
  FastMath,
  ExactLibm,
  NamedConstants,
  Assertions,
  NoOverflow,
  NonNegative,
  OneBuild,
};

inline constexpr std::array AllAssumptions = {
    Assumption::FastMath,   Assumption::ExactLibm,  Assumption::NamedConstants,
    Assumption::Assertions, Assumption::NoOverflow, Assumption::NonNegative,
    Assumption::OneBuild};

using Assumptions = EnumSet<Assumption>;

/// The name that `--assume` takes.
llvm::StringRef nameOf(Assumption A);

} // namespace fold

#endif
