// The declarations and expressions that have a say in the type of a node, one
// step at a time. `Provenance` follows these steps to their end.

#ifndef FOLD_AST_REFERENCES_H
#define FOLD_AST_REFERENCES_H

#include "AST/TypeInfluences.h"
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
