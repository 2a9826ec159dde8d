// The types whose width another build may change: typedefs, enumerations,
// `long` and `size_t`. The entry point is `widthFamilyOf`.

#ifndef FOLD_AST_TYPEVARIANTS_H
#define FOLD_AST_TYPEVARIANTS_H

#include "Algebra/Operation.h"
#include "Algebra/Type.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Stands for the types that change together in another build, such as all uses
/// of one typedef. Null for a type that cannot change.
using TypeFamily = const void *;

/// The family of `long` and `unsigned long`.
TypeFamily familyOfLong();

/// Stands for any type that can change but has lost its name, as a template's
/// argument has. Two of them need not change together.
TypeFamily unknownFamily();

/// A width can change if the type is spelled by a macro, follows from the
/// values of enumerators, is a typedef other than the exact-width ones, or is
/// one that differs between targets.
TypeFamily widthFamilyOf(const clang::Expr &E,
                         const clang::ASTContext &Context);
TypeFamily widthFamilyOf(const clang::ValueDecl &D,
                         const clang::ASTContext &Context);

/// Whether the type of \p E comes out of a template's argument, a `decltype` or
/// a trait, perhaps by way of a pointer, an array or a function. Any typedef in
/// it has then lost its name.
bool hasLostNames(const clang::Expr &E);
bool hasLostNames(const clang::ValueDecl &D);

/// Whether the width or the sign of \p T can change, whatever has that type.
bool variesBetweenBuilds(clang::QualType T, const clang::ASTContext &Context);

/// Whether the operator or literal \p E may get another sign when some type
/// gets another width, as `int64_t - size_t` and `0xFFFFFFFFL` do.
bool mayChangeSign(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether \p T is a vector of a typedef that can change.
bool hasUncertainLanes(clang::QualType T, const clang::ASTContext &Context);

/// The type that another build would most likely use in the place of \p T.
Type withOtherWidth(Type T, const Semantics &Dialect);

/// The expression whose type `auto`, `typeof`, `decltype` or a structured
/// binding gave to \p D, or null.
const clang::Expr *deducedFrom(const clang::ValueDecl &D);

/// One type of each behaviour: promoted or not, signed or not, narrow, wide or
/// floating.
llvm::SmallVector<Type> typesOfEveryKind(const Semantics &Dialect);

/// Whether \p Kind does not compile in a build that makes an operand floating.
bool needsIntegers(Op Kind);

/// Whether \p Name is like `uint32_t`.
bool isExactWidthName(llvm::StringRef Name);

} // namespace fold

#endif
