#ifndef FOLD_SOURCE_WIDTH_H
#define FOLD_SOURCE_WIDTH_H

#include "Algebra/Type.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Whether another build could give this another width or sign: its type is
/// spelled by a macro, follows from the values of enumerators, or is a typedef
/// other than the exact-width ones.
bool hasUncertainWidth(clang::QualType T, const clang::ASTContext &Context);
bool hasUncertainWidth(const clang::Expr &E, const clang::ASTContext &Context);
bool hasUncertainWidth(const clang::ValueDecl &D,
                       const clang::ASTContext &Context);

/// What is made of the types of uncertain width.
enum class Widths : uint8_t {
  AsParsed,
  /// Each is the one that another build would most likely use in its place.
  Neighbouring,
  /// Those that are promoted are as wide as `long long`.
  Unpromoted,
};

Type withWidths(Type T, Widths Chosen, const Semantics &Rules);

} // namespace fold

#endif
