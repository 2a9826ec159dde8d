#ifndef FOLD_AST_TYPEMODEL_H
#define FOLD_AST_TYPEMODEL_H

#include "Algebra/Type.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Our model of \p T, if we have one.
std::optional<Type> modelOf(clang::QualType T,
                            const clang::ASTContext &Context);

/// The same for the type of \p E, where a bit-field is as narrow as its field.
std::optional<Type> modelOf(const clang::Expr &E,
                            const clang::ASTContext &Context);

/// The rules in force at the operator \p E.
Semantics semanticsAt(const clang::Expr &E, const clang::ASTContext &Context,
                      Assumptions Assume);

/// Whether floating arithmetic at \p E rounds to nearest and raises no flags
/// that anyone may read. We model no other.
bool hasDefaultFloatEnvironment(const clang::Expr &E,
                                const clang::ASTContext &Context);

} // namespace fold

#endif
