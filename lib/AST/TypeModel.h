// Translates Clang's types and language options into the engine's own, which do
// not depend on Clang. The entry points are `modelOf` and `semanticsAt`.

#ifndef FOLD_AST_TYPEMODEL_H
#define FOLD_AST_TYPEMODEL_H

#include "Algebra/Type.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Our model of \p T, if we have one.
std::optional<Type> modelOf(clang::QualType T,
                            const clang::ASTContext &Context);

/// Whether \p T is a number of a kind that compilers each treat in their own
/// way: anything but the standard integers, `float`, `double` and `long
/// double`.
bool isExtendedNumber(clang::QualType T);

/// Whether an edit in \p Code could put operands together that compilers treat
/// in another way than their values: an enumeration and such a number, a `bool`
/// and a vector that it shifts, or a `volatile` and another lvalue as the arms
/// of C++'s `?:`.
bool mayPairOddTypes(const clang::Stmt &Code, const clang::ASTContext &Context);

/// Whether \p Function returns a number or a vector that some targets pass in
/// memory. In C++, GCC then makes a bare local the result itself, and a
/// destructor could still change it.
bool mayElideCopyOfNumber(const clang::FunctionDecl &Function);

/// Whether the target picks the type of the literal \p S in a way that we do
/// not model. `2uz` is a `size_t`. Before C99 and C++11, even a decimal literal
/// that needs 32 bits is unsigned where `long` has no more.
bool isLiteralOfVaryingType(const clang::Stmt &S,
                            const clang::ASTContext &Context);

/// Whether \p E computes with a bit-field. Its type then depends on the field's
/// width, and GCC's may not be Clang's.
bool takesTypeFromBitField(const clang::Expr &E);

/// Our model of the type of \p E. A bit-field has the width of its field.
std::optional<Type> modelOf(const clang::Expr &E,
                            const clang::ASTContext &Context);

/// The arithmetic that the target, the options and the pragmas prescribe at the
/// operator \p E.
Semantics semanticsAt(const clang::Expr &E, const clang::ASTContext &Context,
                      Assumptions Assume);

/// Whether floating arithmetic at \p E rounds to nearest and raises no flags
/// that anyone may read. The engine models no other environment.
bool hasDefaultFloatEnvironment(const clang::Expr &E,
                                const clang::ASTContext &Context);

} // namespace fold

#endif
