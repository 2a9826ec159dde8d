// The types that another build may give to a typedef. `widthFamilyOf` tells
// which types can change, and `variantsOf` lists the builds that a fix must
// suit.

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

/// The types of one build. By default it is the build that was parsed.
struct TypeVariant {
  /// What becomes of the types in `Varied`, or of all that can change if null.
  Widths Sizes = Widths::AsParsed;
  WidthFamily Varied = nullptr;

  /// What becomes of \p T, which is of the family \p Own.
  Type apply(Type T, WidthFamily Own, const Semantics &Dialect) const {
    return Own && (!Varied || Varied == Own) ? withWidths(T, Sizes, Dialect)
                                             : T;
  }
};

/// The builds that change each of \p Families alone, and all of them together.
/// Nothing if there are too many to try.
std::optional<llvm::SmallVector<TypeVariant>>
variantsOf(llvm::ArrayRef<WidthFamily> Families);

} // namespace fold

#endif
