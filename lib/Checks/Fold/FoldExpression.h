#ifndef FOLD_CHECKS_FOLD_FOLDEXPRESSION_H
#define FOLD_CHECKS_FOLD_FOLDEXPRESSION_H

#include "Checks/Fold/Rewrite.h"
#include "Edit/MinimalEdit.h"

namespace fold {

/// Whether the engine takes the expression at \p At for an outermost one.
bool isOutermost(Ancestors At, const CheckContext &Ctx);

struct Simplification {
  Finding Found;
  /// The whole expression, and the edit that `Found.Fix` holds.
  Extent Whole;
  std::optional<Replacement> Fix;
};

/// The finding for \p Done, which was made with \p Given, if it may be offered.
/// Unless \p Explained, it does not name the facts and assumptions that it
/// needs.
std::optional<Simplification> describeRewrite(Rewrite &Done, Ancestors At,
                                              const Setting &Given,
                                              CheckContext &Ctx,
                                              bool Explained);

} // namespace fold

#endif
