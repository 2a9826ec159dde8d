// Asks Clang's evaluator for the value that an expression has in this build.
// The entry point is `presentValueOf`.

#ifndef FOLD_AST_CONSTANTVALUE_H
#define FOLD_AST_CONSTANTVALUE_H

#include "Algebra/Evaluate.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// The value that the scalar \p E has in this build, if it is a constant.
/// \p AtCompileTime is what `std::is_constant_evaluated()` gives in it.
std::optional<Scalar> presentValueOf(const clang::Expr &E,
                                     const clang::ASTContext &Context,
                                     bool AtCompileTime = false);

} // namespace fold

#endif
