// Follows an integer to the conversion that makes it wider. A value that has
// overflowed before that stays wrong in the wider type. See `wideningOf`.

#ifndef FOLD_CHECKS_BUGS_WIDENING_H
#define FOLD_CHECKS_BUGS_WIDENING_H

#include "Checks/CheckContext.h"

namespace fold {

struct Widening {
  /// The conversion; for a written cast, its outermost node.
  Ancestors At;
  clang::QualType To;
  bool IsWritten = false;
  /// No operator stands between the value and the conversion.
  bool IsDirect = true;
};

/// The conversion of the integer at \p At, perhaps after it has passed through
/// operators of the kinds in \p Passing.
std::optional<Widening> wideningOf(Ancestors At, OpSet Passing,
                                   const clang::ASTContext &Context);

/// Whether the result is cut to \p Width bits again before anything sees it.
bool isNarrowedAgain(const Widening &W, unsigned Width, CheckContext &Ctx);

/// Whether \p T has 64 bits on every target, unlike `long` and `size_t`.
bool isFixed64(clang::QualType T, const clang::ASTContext &Context);

/// The division that has the value at \p At as its dividend, or null.
const clang::BinaryOperator *divisionOf(Ancestors At);

} // namespace fold

#endif
