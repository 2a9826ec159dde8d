// Finds out whether an `#if` or a macro chooses the type of an operand. Such a
// type may be any arithmetic type in another build. See `ChosenTypes`.

#ifndef FOLD_AST_CHOSENTYPES_H
#define FOLD_AST_CHOSENTYPES_H

#include "AST/Conditionals.h"
#include "AST/TypeVariants.h"

namespace fold {

class ChosenTypes {
public:
  /// \p Use is the place of the expression that is to be edited.
  ChosenTypes(Conditionals &Branches, clang::SourceLocation Use,
              const clang::ASTContext &Context)
      : Branches(Branches), Use(Use), Context(Context) {}

  /// Stands for the declaration or the macro that chooses the type. Null if
  /// there is none.
  TypeFamily choiceBehind(const clang::Expr &E, unsigned Depth = 0);
  TypeFamily choiceBehind(const clang::ValueDecl &D, unsigned Depth = 0);

  /// Whether \p E could have effects in another build, because something in it
  /// may there be `volatile`, an ordinary function or a different macro.
  bool mayHaveEffects(const clang::Expr &E);

  /// Whether a typedef in \p T is `volatile` in another build.
  bool mayBeVolatile(clang::QualType T);

  /// Whether the call or construction \p Call of C++ may reach a function with
  /// other parameters in another build.
  bool mayCallOther(const clang::Expr &Call);

private:
  TypeFamily choiceIn(clang::QualType T, unsigned Depth);
  TypeFamily choiceInLayer(const clang::Type &T, unsigned Depth);
  TypeFamily choiceInLookup(const clang::Expr &E, unsigned Depth);
  TypeFamily choiceInScope(const clang::Type *Scope, unsigned Depth);
  TypeFamily choiceInArgument(const clang::TemplateArgument &Argument,
                              unsigned Depth);
  TypeFamily choiceInInstance(const clang::TemplateSpecializationType &T,
                              unsigned Depth);
  TypeFamily choiceOfNode(const clang::Expr &E, unsigned Depth);
  TypeFamily macroIn(const clang::TypeSourceInfo *Written,
                     clang::SourceLocation Owner) const;
  TypeFamily macroIn(const clang::TemplateArgumentLoc &Written) const;
  TypeFamily familyOfMacro(clang::SourceLocation Token) const;
  TypeFamily choiceInBase(const clang::CXXBaseSpecifier &Base, unsigned Depth);
  TypeFamily choiceOfEnumeration(const clang::EnumDecl &D, unsigned Depth);
  TypeFamily choiceInMembers(const clang::TemplateSpecializationType &Trait,
                             unsigned Depth);
  TypeFamily choiceOfAlias(const clang::NamespaceAliasDecl *Alias);
  TypeFamily choiceInParameters(clang::QualType T, unsigned Depth);

  Conditionals &Branches;
  clang::SourceLocation Use;
  const clang::ASTContext &Context;
  /// The answers for deduced variables and for types that take a search.
  llvm::SmallDenseMap<const void *, TypeFamily> Known;
};

} // namespace fold

#endif
