// A quick look at the AST that spares most expressions the engine at the
// default level. It only saves time: the findings are the same without it.

#ifndef FOLD_CHECKS_FOLD_PREFILTER_H
#define FOLD_CHECKS_FOLD_PREFILTER_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// False only if \p Root has no simplification, or none but those that show a
/// sign of being deliberate.
bool maySimplify(const clang::Expr &Root, const clang::ASTContext &Context);

} // namespace fold

#endif
