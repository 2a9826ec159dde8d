// The commonest sign that `x + 0` is deliberate: a neighbour of the same shape
// with another number. See `hasSibling`.

#ifndef FOLD_CHECKS_FOLD_SIBLINGS_H
#define FOLD_CHECKS_FOLD_SIBLINGS_H

#include "Checks/CheckContext.h"

namespace fold {

/// Whether a statement, operand, argument or element near the operator \p Place
/// has the same shape with another number there, as `p[i + 1]` has for
/// `p[i + 0]`. \p Place lies at or below \p Root, by way of \p Between, which
/// lists the operators around it from the inside out.
bool hasSibling(const clang::Expr &Place,
                llvm::ArrayRef<const clang::Stmt *> Between, Ancestors Root,
                CheckContext &Ctx);

/// Whether a statement further away applies the operator of \p Place to the
/// same operand and another number, as `x * 2 + 1` does for `x * 2 + 0`.
bool continuesSeries(const clang::BinaryOperator &Place, Ancestors Root,
                     CheckContext &Ctx);

/// Whether \p Place is written a second time nearby, and one of the two comes
/// from a macro or its argument. An edit would make them look different.
bool hasTwinInMacro(const clang::BinaryOperator &Place, Ancestors Root,
                    CheckContext &Ctx);

/// Whether many operators near \p Place do the same with the same number.
bool isHabit(const clang::BinaryOperator &Place, Ancestors Root,
             CheckContext &Ctx);

} // namespace fold

#endif
