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

} // namespace fold

#endif
