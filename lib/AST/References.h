// The declarations and expressions that have a say in the type of a node, one
// step at a time. `Provenance` follows these steps to their end.

#ifndef FOLD_AST_REFERENCES_H
#define FOLD_AST_REFERENCES_H

#include "Algebra/EnumSet.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/PointerUnion.h"

namespace fold {

struct Reference {
  llvm::PointerUnion<const clang::Stmt *, const clang::Decl *> Target;
  /// A template gets to see it. A template can ask a class for any member, so
  /// then all members count, and not only those that the code names.
  bool IsExposed = false;
  /// If false, only the node counts, and those operands that select a callee.
  bool WithOperands = true;
  /// It is part of an expression from which something takes its type.
  bool GivesType = false;
};

/// The ways in which a type can differ between builds without any `#if`.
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

/// Whether the type of \p D, or that of its result, comes from an initialiser
/// or a body.
bool isDeduced(const clang::Decl &D);

/// Adds the classes and namespaces in which the names in \p D are looked up.
void addScopesOf(const clang::Decl &D, llvm::SmallVectorImpl<Reference> &Into);

/// Adds what the qualifiers of \p D and of the definitions round it refer to.
/// The `C::` of `void C::f() {}` decides what the names in the body mean.
TypeInfluences addQualifiersRound(const clang::Decl &D,
                                  llvm::SmallVectorImpl<Reference> &Into);

/// Adds to \p Into what \p From refers to. Returns the influences in \p From.
TypeInfluences addReferences(Reference From,
                             llvm::SmallVectorImpl<Reference> &Into,
                             const clang::ASTContext &Context);

} // namespace fold

#endif
