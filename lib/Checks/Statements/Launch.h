// The limits that CUDA and `__launch_bounds__` put on the coordinates of a
// thread. The entry point is `boundOfCoordinate`.

#ifndef FOLD_CHECKS_STATEMENTS_LAUNCH_H
#define FOLD_CHECKS_STATEMENTS_LAUNCH_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

namespace fold::statements {

/// The greatest value of \p E in \p Function, if \p E is `threadIdx.x` or one
/// of its kin.
std::optional<unsigned> boundOfCoordinate(const clang::Expr &E,
                                          const clang::FunctionDecl &Function);

} // namespace fold::statements

#endif
