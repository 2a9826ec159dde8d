#ifndef FOLD_AST_TYPEVARIANTS_H
#define FOLD_AST_TYPEVARIANTS_H

#include "Algebra/Type.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Stands for the types that can change their width or sign together in another
/// build. Null for a type that cannot.
using WidthFamily = const void *;

/// A type can change if it is spelled by a macro, follows from the values of
/// enumerators, or is a typedef other than the exact-width ones.
WidthFamily widthFamilyOf(const clang::Expr &E,
                          const clang::ASTContext &Context);
WidthFamily widthFamilyOf(const clang::ValueDecl &D,
                          const clang::ASTContext &Context);

/// Whether \p T is a vector of a type that can change.
bool hasUncertainLanes(clang::QualType T, const clang::ASTContext &Context);

/// What is made of the types that can change.
enum class Widths : uint8_t {
  AsParsed,
  /// Each is the one that another build would most likely use in its place.
  Neighbouring,
  /// Those that are promoted are as wide as `long long`.
  Unpromoted,
};

Type withWidths(Type T, Widths Chosen, const Semantics &Dialect);

} // namespace fold

#endif
