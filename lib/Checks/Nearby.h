// Many signs of intent lie in the code around an expression. `anyNearby`
// searches as much of it as a reader has in view, at a cost that is bounded.

#ifndef FOLD_CHECKS_NEARBY_H
#define FOLD_CHECKS_NEARBY_H

#include "Checks/CheckContext.h"

namespace fold {

/// Whether \p Matches holds for a binary operator in the statement around
/// \p At, or in one of the statements near it. An operator is offered before
/// its operands.
bool anyNearby(Ancestors At, CheckContext &Ctx,
               llvm::function_ref<bool(const clang::BinaryOperator &)> Matches);

/// Whether \p Matches holds for so many operators near \p At that they show a
/// habit of the author. A slip may be copied for x, y and z, but seldom
/// further.
bool isHabitNearby(
    Ancestors At, CheckContext &Ctx,
    llvm::function_ref<bool(const clang::BinaryOperator &)> Matches);

/// Whether \p A and \p B are the same apart from the parentheses and implicit
/// conversions around them. It is quick even if one of them is huge.
bool areAlike(const clang::Expr &A, const clang::Expr &B,
              const clang::ASTContext &Context);

} // namespace fold

#endif
