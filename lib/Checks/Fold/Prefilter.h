// A quick look at the AST that spares most expressions the engine at the
// default level. It only saves time: the findings are the same without it.

#ifndef FOLD_CHECKS_FOLD_PREFILTER_H
#define FOLD_CHECKS_FOLD_PREFILTER_H

#include "Algebra/Operation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// The operators at and below \p Root at which a simplification could start
/// that shows no sign of being deliberate. This look at the AST is far cheaper
/// than the engine, and spares it almost all of a normal build.
OpSet suspectOperators(const clang::Expr &Root,
                       const clang::ASTContext &Context);

} // namespace fold

#endif
