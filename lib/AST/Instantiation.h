// Instantiating a template can run an initialiser, define a friend or fail an
// assertion, so code without effects may be needed for that alone. The entry
// point is `mayInstantiate`.

#ifndef FOLD_AST_INSTANTIATION_H
#define FOLD_AST_INSTANTIATION_H

#include "clang/AST/ASTContext.h"

namespace fold {

/// Whether \p S itself, apart from its operands, may be all that instantiates
/// one of the user's templates.
bool mayInstantiate(const clang::Stmt &S, const clang::ASTContext &AST);

} // namespace fold

#endif
