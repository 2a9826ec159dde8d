// What can go wrong when equal values are put in each other's place: products
// that fuse with sums, and constants that mean or warn of something new. The
// entry point is `hazardsIn`.

#ifndef FOLD_CHECKS_STATEMENTS_HAZARDS_H
#define FOLD_CHECKS_STATEMENTS_HAZARDS_H

#include "Checks/Statements/Body.h"

namespace fold::statements {

struct Hazards {
  /// The products that a compiler may fuse with a sum, and those for which that
  /// depends on whether it takes an operand for a constant.
  unsigned Fusions = 0;
  unsigned DoubtfulFusions = 0;
  /// Forms such as `x / 0`, `if (&x)` or a zero that may be a null pointer.
  unsigned Oddities = 0;

  Hazards &operator+=(const Hazards &Other);
  /// Whether code with these hazards may replace code that has \p Before.
  bool areWithin(const Hazards &Before) const {
    return Fusions == Before.Fusions &&
           DoubtfulFusions == Before.DoubtfulFusions &&
           Oddities <= Before.Oddities;
  }
};

Hazards hazardsIn(const Expression &E, Slot Place, const Semantics &Dialect);

/// Whether \p E can be evaluated without reading a variable, and so may be a
/// constant expression.
bool mayBeConstant(const Expression &E);

/// Whether a `const` variable that \p A initializes would be as much of a
/// constant with the initializer \p New as it is now.
bool keepsConstness(const Action &A, const Expression &New);

} // namespace fold::statements

#endif
