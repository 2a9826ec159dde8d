// Evaluates vectors that are made of constants, lane by lane. The entry point
// is `lanesOf`.

#ifndef FOLD_LIFT_VECTORCONSTANTS_H
#define FOLD_LIFT_VECTORCONSTANTS_H

#include "Algebra/Term.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Gives the lanes of a vector that is made of constants by lists, splats,
/// swizzles, shuffles and conversions. \p ScalarOf evaluates an element.
std::optional<Value> lanesOf(
    const clang::Expr &E, const clang::ASTContext &Context,
    llvm::function_ref<std::optional<Scalar>(const clang::Expr &)> ScalarOf);

} // namespace fold

#endif
