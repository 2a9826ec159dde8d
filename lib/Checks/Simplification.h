#ifndef FOLD_CHECKS_SIMPLIFICATION_H
#define FOLD_CHECKS_SIMPLIFICATION_H

#include "Checks/Rewrite.h"
#include "Source/Replacement.h"

namespace fold {

/// Whether the engine takes the expression at \p At for an outermost one.
bool isOutermost(Path At, const UnitState &U);

struct Simplification {
  Finding Found;
  /// The whole expression, and the edit that `Found.Fix` holds.
  Extent Whole;
  std::optional<Replacement> Fix;
};

/// The finding for \p Done, which was made with \p Given, if it may be offered.
/// Unless \p Explained, it does not name the facts and assumptions that it
/// needs.
std::optional<Simplification> describeRewrite(Rewrite &Done, Path At,
                                              const Setting &Given,
                                              UnitState &U, bool Explained);

} // namespace fold

#endif
