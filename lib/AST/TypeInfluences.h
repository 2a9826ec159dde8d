// The ways in which a type can differ between builds without any `#if`, and
// which of them a single node shows.

#ifndef FOLD_AST_TYPEINFLUENCES_H
#define FOLD_AST_TYPEINFLUENCES_H

#include "Algebra/EnumSet.h"
#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace fold {

enum class TypeInfluence : uint8_t {
  /// A macro spells a type or a scope, or something selects one: `_Generic`,
  /// `if constexpr`, an index into a pack, a deduction guide, the user's
  /// specialisations, or overloads with different results.
  Free,
  /// A macro or a named constant is the argument of a template, or its
  /// arguments have a common type whose sign varies.
  Setting,
  /// A type whose width or sign varies with the target or a typedef.
  VaryingType,
  /// A typedef or a macro's number, which may be an `int` on one target and a
  /// `long` of the same width on another, as `int32_t` and `INT32_C(1)` are.
  VaryingRank,
  /// Overloads of the system's, such as those of `abs`, have different results.
  SystemOverloads,
  /// A function of the user's may have overloads in other scopes than its own.
  DistantOverloads,
  /// An alias template of the user's passes its arguments on, out of sight.
  UsersAlias,
  /// A template may select a type by a value: it is the system's, or has an
  /// `auto` parameter.
  ValueToType,
};
using TypeInfluences = EnumSet<TypeInfluence>;

/// Whether \p Met together can select a type of any kind.
bool canSelectAnyType(TypeInfluences Met);

/// The influences of the outermost layer of \p Written.
TypeInfluences influencesOf(clang::TypeLoc Written,
                            const clang::ASTContext &Context);

/// The influences of the node \p S, without its operands. \p GivesType says
/// that something takes its type from it.
TypeInfluences influencesOf(const clang::Stmt &S, bool GivesType,
                            const clang::ASTContext &Context);

} // namespace fold

#endif
