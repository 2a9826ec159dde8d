// Finds a macro that spells a type inside a larger name, such as `REAL` in
// `Vector<REAL>::value_type`. The entry point is `typeMacroIn`.

#ifndef FOLD_AST_TYPEMACROS_H
#define FOLD_AST_TYPEMACROS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"

namespace fold {

/// The token of the first type in \p Written that a user's macro spells, or an
/// invalid location. Expressions in the type are not searched.
clang::SourceLocation typeMacroIn(clang::TypeLoc Written,
                                  const clang::ASTContext &Context);
clang::SourceLocation typeMacroIn(clang::NestedNameSpecifierLoc Written,
                                  const clang::ASTContext &Context);

} // namespace fold

#endif
