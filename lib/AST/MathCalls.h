// Recognises calls of the C library's math functions, in all their spellings.
// The entry point is `mathFunctionOf`.

#ifndef FOLD_AST_MATHCALLS_H
#define FOLD_AST_MATHCALLS_H

#include "Algebra/MathFunction.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// The function of the C library that \p Call reaches, unless the user has
/// defined their own or turned built-in functions off. With \p ByName, the name
/// is enough: that tells what the author meant, but not what the call returns.
std::optional<MathFunction> mathFunctionOf(const clang::CallExpr &Call,
                                           const clang::ASTContext &Context,
                                           bool ByName = false);

/// Whether \p D is a function of the library that computes with a number, as
/// `abs`, `frexp` and `div` do.
bool isMathOfLibrary(const clang::Decl &D, const clang::SourceManager &Sources);

} // namespace fold

#endif
