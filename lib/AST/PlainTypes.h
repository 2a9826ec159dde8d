// The types that show how another target may change them. This is a list of
// what is known, so a type that a template, a trait or a rare typedef of the
// library gives is not plain. The entry point is `isPlainlyTyped`.

#ifndef FOLD_AST_PLAINTYPES_H
#define FOLD_AST_PLAINTYPES_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Whether \p Operand, and each part that has a say in its type, has a type of
/// keywords, or one that leads to keywords or to a well-known name of the
/// library through the user's typedefs, pointers, arrays and functions. What a
/// macro of the library gives is never plain.
bool isPlainlyTyped(const clang::Expr &Operand,
                    const clang::ASTContext &Context);

} // namespace fold

#endif
