// The limits that CUDA and `__launch_bounds__` put on the coordinates of a
// thread. The entry point is `boundOfCoordinate`.

#ifndef FOLD_CHECKS_STATEMENTS_LAUNCH_H
#define FOLD_CHECKS_STATEMENTS_LAUNCH_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

namespace fold::statements {

/// The greatest value of \p E, if it is `threadIdx.x` or one
/// of its kin. Unless \p Kernel is null, its `__launch_bounds__` count.
std::optional<unsigned> boundOfCoordinate(const clang::Expr &E,
                                          const clang::FunctionDecl *Kernel);

} // namespace fold::statements

#endif
