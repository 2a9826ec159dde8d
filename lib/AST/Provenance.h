// Follows every name in some code to its declaration, every name in that one to
// its own, and so on. If all that text is the same in every build, and no
// chosen text declares one of the names, then the code has the same types and
// callees in every build, however roundabout the way to them. See `Provenance`.

#ifndef FOLD_AST_PROVENANCE_H
#define FOLD_AST_PROVENANCE_H

#include "AST/Conditionals.h"
#include "AST/References.h"
#include "llvm/ADT/DenseSet.h"

namespace fold {

/// What one question has found to be the same in every build is not followed
/// again for the next.
class Provenance {
public:
  /// \p Use is the place of the expression that is to be edited, and \p Owner
  /// the innermost declaration round it.
  Provenance(Conditionals &Branches, clang::SourceLocation Use,
             const clang::Decl &Owner)
      : Branches(Branches), Use(Use), Owner(Owner),
        Context(Owner.getASTContext()) {}

  /// Whether a type or a callee in \p S may differ in another build.
  bool mayDiffer(const clang::Stmt &S) { return mayDiffer(Reference{&S}); }
  /// Whether the type of \p D, or that of its result, may differ.
  bool mayDiffer(const clang::Decl &D) { return mayDiffer(Reference{&D}); }
  /// Whether the members of \p Record may differ, in number, order or type.
  bool membersMayDiffer(const clang::RecordDecl &Record) {
    return mayDiffer({.Target = &Record, .IsExposed = true});
  }
  /// As `mayDiffer`, for the node \p E alone: the name that it is, or the type
  /// that it spells. Its operands count only where they select a callee.
  bool nodeMayDiffer(const clang::Expr &E);
  /// Whether the call or construction \p Call may get a callee with other
  /// parameters.
  bool signatureMayDiffer(const clang::Expr &Call);
  /// Whether another build may have an operator that this one lacks, to take
  /// the place of a built-in one.
  bool operatorsMayDiffer();

private:
  /// What the searches so far have met.
  struct Progress {
    llvm::DenseSet<std::pair<const void *, unsigned>> Visited;
    TypeInfluences Influences;
    /// The rivals that count as soon as their class turns out to be involved.
    llvm::SmallVector<const TextScope *> RivalScopes;
    llvm::SmallVector<clang::SourceLocation> Classes;
  };

  bool mayDiffer(Reference Start);
  bool search(Reference Start);
  bool textVaries(const clang::Decl &D, bool IsExposed);
  bool canBeHidden(const clang::Decl &D) const;
  bool hasRival(const clang::NamedDecl &D, bool IsExposed);
  bool mayHaveOtherWinner(const clang::Stmt &S,
                          llvm::SmallVectorImpl<Reference> &Pending);
  bool competesFrom(const TextScope &Scope);

  Conditionals &Branches;
  clang::SourceLocation Use;
  const clang::Decl &Owner;
  const clang::ASTContext &Context;
  Progress SoFar;
};

} // namespace fold

#endif
