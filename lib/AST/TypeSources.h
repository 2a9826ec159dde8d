// Where the type of an expression or a declaration comes from, one step at a
// time. `ChosenTypes` follows these steps in search of an `#if` or a macro.

#ifndef FOLD_AST_TYPESOURCES_H
#define FOLD_AST_TYPESOURCES_H

#include "clang/AST/Expr.h"

namespace fold {

/// Adds the operands of \p E whose types have a say in the type of \p E.
void addTypingOperands(const clang::Expr &E,
                       llvm::SmallVectorImpl<const clang::Expr *> &Into);

/// Whether \p Matches holds for \p E or for a part with a say in its type.
/// Parentheses and implicit conversions are passed over.
bool anyTypingPart(const clang::Expr &E,
                   llvm::function_ref<bool(const clang::Expr &)> Matches);

/// \p T without its outermost name, or else what it is made of.
clang::QualType nextLayerOf(const clang::Type &T);

/// Whether one of the layers of \p T is of one of \p Kinds.
template <typename... Kinds> bool hasLayer(clang::QualType T) {
  for (; !T.isNull(); T = nextLayerOf(*T))
    if (llvm::isa<Kinds...>(*T))
      return true;
  return false;
}

/// Whether one of the typedefs in \p T has one of \p Names, perhaps after
/// underscores.
bool hasTypedefNamed(clang::QualType T, llvm::ArrayRef<llvm::StringRef> Names);

/// The operands that the operator \p E promotes or brings to a common type,
/// which is then its own. None if \p E gets its type in another way.
llvm::SmallVector<const clang::Expr *, 3>
convertedOperandsOf(const clang::Expr &E);

} // namespace fold

#endif
