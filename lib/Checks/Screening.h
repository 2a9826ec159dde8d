#ifndef FOLD_CHECKS_SCREENING_H
#define FOLD_CHECKS_SCREENING_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Whether the operators at and below \p Root could hold a simplification that
/// shows no sign of being deliberate. This look at the AST is far cheaper than
/// the engine, and spares it almost all of a normal build.
bool mayNeedCleanup(const clang::Expr &Root, const clang::ASTContext &Context);

} // namespace fold

#endif
