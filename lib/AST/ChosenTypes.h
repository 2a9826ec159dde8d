// Finds out whether an `#if` or a macro chooses the type of an operand. Such a
// type may be any arithmetic type in another build. See `ChosenTypes`.

#ifndef FOLD_AST_CHOSENTYPES_H
#define FOLD_AST_CHOSENTYPES_H

#include "AST/Provenance.h"
#include "AST/TypeVariants.h"

namespace fold {

class ChosenTypes {
public:
  /// \p Use is the place of the expression that is to be edited, and \p Owner
  /// the innermost declaration round it.
  ChosenTypes(Conditionals &Branches, clang::SourceLocation Use,
              const clang::Decl &Owner)
      : Branches(Branches), Use(Use), Context(Owner.getASTContext()),
        Origin(Branches, Use, Owner) {}

  Provenance &provenance() { return Origin; }

  /// Stands for the declaration or the macro that chooses the type. Null if
  /// there is none.
  TypeFamily choiceBehind(const clang::Expr &E);
  TypeFamily choiceBehind(const clang::ValueDecl &D);

  /// Whether \p E could have effects in another build, because something in it
  /// may there be `volatile`, an ordinary function or a different macro.
  bool mayHaveEffects(const clang::Expr &E);

  /// Whether a typedef in \p T is `volatile` in another build.
  bool mayBeVolatile(clang::QualType T);

  /// Whether the call or construction \p Call of C++ may reach a function with
  /// other parameters in another build.
  bool mayCallOther(const clang::Expr &Call);

private:
  TypeFamily choiceIn(clang::QualType T);
  TypeFamily choiceOfNode(const clang::Expr &E);
  TypeFamily macroIn(const clang::TypeSourceInfo *Written,
                     clang::SourceLocation Owner) const;

  Conditionals &Branches;
  clang::SourceLocation Use;
  const clang::ASTContext &Context;
  Provenance Origin;
  llvm::SmallDenseMap<const clang::Decl *, TypeFamily> Known;
};

} // namespace fold

#endif
