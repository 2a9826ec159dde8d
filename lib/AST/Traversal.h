// The one walk over a translation unit, which every check shares. The entry
// point is `forEachExpression`.

#ifndef FOLD_AST_TRAVERSAL_H
#define FOLD_AST_TRAVERSAL_H

#include "AST/Ancestors.h"
#include "clang/AST/ASTContext.h"

namespace fold {

/// \p At leads to an operator, an explicit cast or a call.
using ExpressionCallback =
    llvm::function_ref<void(Ancestors At, bool IsInstantiated)>;
using FunctionCallback = llvm::function_ref<void(const clang::FunctionDecl &)>;

/// Visits the expressions of \p Roots that lie outside system headers, operands
/// before their operator: first as written, then in the instantiations that
/// this code reaches. It does not reach those that only a system header's
/// function body asks for, since hosts that skip such bodies have none.
/// \p Leave sees each written function definition after its expressions.
void forEachExpression(llvm::ArrayRef<clang::Decl *> Roots,
                       clang::ASTContext &Context, ExpressionCallback Visit,
                       FunctionCallback Leave);

} // namespace fold

#endif
