// `Affine` splits a polynomial into a scale, an offset and a core, so that what
// is known about `2 * x + 1` also serves for `5 - x`.

#ifndef FOLD_SIMPLIFY_AFFINE_H
#define FOLD_SIMPLIFY_AFFINE_H

#include "Algebra/Interval.h"
#include "Algebra/Polynomial.h"

namespace fold {

/// A polynomial as `Scale * Core + Offset`, where `Core` is the same for all
/// that differ only in scale and offset.
struct Affine {
  Integer Scale;
  Polynomial Core;
  Integer Offset;

  /// \p P is not constant.
  explicit Affine(const Polynomial &P)
      : Scale(1), Core(P.withoutConstant()), Offset(P.constant()) {
    Scale = Core.content().Coefficient;
    if (Core.summands().back().Coefficient < 0)
      Scale = -Scale;
    if (Scale == 1)
      return;
    if (Scale == -1) {
      Core = -Core;
      return;
    }
    Polynomial Reduced;
    for (const Summand &S : Core.summands())
      Reduced = Reduced + Summand{S.Coefficient / Scale, S.Factors};
    Core = std::move(Reduced);
  }

  /// The values of the core that put the whole into \p Range.
  Interval solve(const Interval &Range) const {
    const Integer Low = (Scale < 0 ? Range.Max : Range.Min) - Offset;
    const Integer High = (Scale < 0 ? Range.Min : Range.Max) - Offset;
    return {ceilDiv(Low, Scale), floorDiv(High, Scale)};
  }
};

} // namespace fold

#endif
