// A type, as it is written, can run code, define a name or come from a macro,
// and no child of the statement that holds it shows that. `typeWrittenIn` finds
// the type; the other functions examine it, and accept null.

#ifndef FOLD_AST_WRITTENTYPE_H
#define FOLD_AST_WRITTENTYPE_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// The type that is written in a declaration, a cast, a compound literal, a
/// `va_arg` or a `sizeof`. Null if there is none.
const clang::TypeSourceInfo *typeWrittenIn(const clang::Decl &D);
const clang::TypeSourceInfo *typeWrittenIn(const clang::Stmt &S);

/// Whether evaluating the type has side effects, as `char (*)[n++]` has.
bool hasEffects(const clang::TypeSourceInfo *Written,
                const clang::ASTContext &Context);

/// Whether the type is defined where it is written, as `enum { Q = 3 }` is.
bool definesTag(const clang::TypeSourceInfo *Written);

/// Whether an array bound holds a test, as in the assertion `char[ok ? 1 :
/// -1]`.
bool testsCondition(const clang::TypeSourceInfo *Written);

/// What is left of the type without pointers, arrays and functions.
clang::TypeLoc baseTypeOf(const clang::TypeSourceInfo &Written);

/// The `)` of the outermost group in a declarator, as in `int (*p)[2]`. Invalid
/// if it has none.
clang::SourceLocation lastParenthesisIn(const clang::TypeSourceInfo *Written);

/// Whether \p Token, which may have been passed on as an argument, is the last
/// of the body of a user's macro.
bool endsUserMacro(clang::SourceLocation Token,
                   const clang::ASTContext &Context);

/// Whether a user's macro spells part of the base type, as in `unsigned T` and
/// `_BitInt(N)`.
/// \p Owner is the name or the expression that has the type. A macro that
/// spells both says nothing of the type. Without an owner, every macro counts.
bool endsInMacro(const clang::TypeSourceInfo *Written,
                 clang::SourceLocation Owner, const clang::ASTContext &Context);

} // namespace fold

#endif
