// Simplifies single expressions with what only a `Body` knows: the bodies of
// small functions, pointer offsets, enumerations and CUDA's ranges. It acts
// from the level `all` up. The entry point is `foldWithWiderReach`.

#ifndef FOLD_CHECKS_STATEMENTS_REACH_H
#define FOLD_CHECKS_STATEMENTS_REACH_H

#include "Checks/Collector.h"

namespace fold::statements {

/// Whether \p Block has any of those. This only saves time.
bool mayNeedWiderReach(const clang::Stmt &Block,
                       const clang::ASTContext &Context);

/// Reports the expressions of \p Function, whose braces are \p Text, that have
/// no other fix.
void foldWithWiderReach(const clang::FunctionDecl &Function, const Extent &Text,
                        CheckContext &Ctx, Collector &Out);

} // namespace fold::statements

#endif
