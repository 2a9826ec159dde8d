// Where the type of an expression or a declaration comes from, one step at a
// time. `ChosenTypes` follows these steps in search of an `#if` or a macro.

#ifndef FOLD_AST_TYPESOURCES_H
#define FOLD_AST_TYPESOURCES_H

#include "clang/AST/Expr.h"

namespace fold {

/// Adds the operands of \p E whose types have a say in the type of \p E.
void addTypingOperands(const clang::Expr &E,
                       llvm::SmallVectorImpl<const clang::Expr *> &Into);

/// The expressions from which the type of \p D, or that of its result, is
/// deduced.
llvm::SmallVector<const clang::Expr *, 1> modelsOf(const clang::ValueDecl &D);

/// The operand of the `typeof` or `decltype` that \p T is, or null.
const clang::Expr *operandOf(const clang::Type &T);

llvm::ArrayRef<clang::TemplateArgumentLoc>
templateArgumentsOf(const clang::Expr &E);

/// \p T without its outermost name, or else what it is made of.
clang::QualType nextLayerOf(const clang::Type &T);

} // namespace fold

#endif
