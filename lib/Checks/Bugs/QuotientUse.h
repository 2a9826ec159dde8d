// Follows an integer quotient to what is done with it: scaled, converted to a
// floating type, or rounded. The entry point is `quotientAt`.

#ifndef FOLD_CHECKS_BUGS_QUOTIENTUSE_H
#define FOLD_CHECKS_BUGS_QUOTIENTUSE_H

#include "Checks/CheckContext.h"

namespace fold {

/// An integer division, and what becomes of its result.
struct QuotientUse {
  enum Fate : uint8_t {
    /// Nothing that would suffer from the truncation.
    Unremarkable,
    /// `Other` is multiplied, or divided, by it in integers.
    Multiplies,
    Divides,
    /// It is converted to `Floating`, and then stored or returned; used in
    /// some other way; given to a math function; or rounded up or to nearest.
    StoredAsFloat,
    UsedAsFloat,
    MathArgument,
    Rounded,
  };

  const clang::BinaryOperator *Division;
  const clang::Expr *Dividend;
  const clang::Expr *Divisor;
  /// The node that takes the quotient.
  Ancestors Consumer;
  Fate Becomes = Unremarkable;
  /// The multiplication or division that takes the quotient, and its other
  /// operand; null if there is none.
  const clang::BinaryOperator *Scaling = nullptr;
  const clang::Expr *Other = nullptr;
  clang::QualType Floating;
  /// An explicit cast stands around the division.
  bool IsCast = false;
  /// A minus sign stands before it.
  bool IsNegated = false;
  /// It reaches its consumer through a variable.
  bool IsCarried = false;

  bool isScaled() const { return Becomes == Multiplies || Becomes == Divides; }
  /// The operand of `Scaling` that has the value of the quotient.
  const clang::Expr &carrier() const {
    return *(Scaling->getLHS() == Other ? Scaling->getRHS()
                                        : Scaling->getLHS());
  }
};

/// The variables that were assigned an integer quotient so far.
using QuotientCarriers = llvm::DenseSet<const clang::Decl *>;

/// The quotient that the operator at \p At computes, or scales after an earlier
/// statement computed it.
std::optional<QuotientUse> quotientAt(Ancestors At, QuotientCarriers &Carriers,
                                      CheckContext &Ctx);

} // namespace fold

#endif
