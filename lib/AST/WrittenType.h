#ifndef FOLD_AST_WRITTENTYPE_H
#define FOLD_AST_WRITTENTYPE_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

// A type, as it is written, can do more than name one. No child of the
// statement that holds it says so. Each function here takes null for no type.

/// The type in a declaration; or in a cast, a compound literal or a `sizeof`.
const clang::TypeSourceInfo *typeWrittenIn(const clang::Decl &D);
const clang::TypeSourceInfo *typeWrittenIn(const clang::Stmt &S);

/// `char (*)[n++]`.
bool hasEffects(const clang::TypeSourceInfo *Written,
                const clang::ASTContext &Context);

/// `enum { Q = 3 }`.
bool definesTag(const clang::TypeSourceInfo *Written);

/// Whether a macro of the user's has a say in the type that all pointers,
/// arrays and functions in \p Written lead to: `unsigned T`, `_BitInt(N)`.
bool endsInMacro(const clang::TypeSourceInfo *Written,
                 const clang::ASTContext &Context);

} // namespace fold

#endif
