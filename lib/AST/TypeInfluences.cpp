#include "AST/TypeInfluences.h"
#include "AST/TargetSigns.h"
#include "AST/TypeModel.h"
#include "AST/TypeVariants.h"
#include "AST/WrittenType.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {

/// Whether the target may decide the sign of what \p Call gives or points to.
static bool hasResultOfTarget(const CallExpr &Call, const ASTContext &Context) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return false;
  const QualType Result = Callee->getReturnType();
  // In C, Clang's own declaration of `wcschr` and its kin has no `wchar_t`.
  if (!Context.getLangOpts().CPlusPlus)
    return Callee->getBuiltinID() != 0 && Result->isPointerType() &&
           Context.hasSameUnqualifiedType(Result->getPointeeType(),
                                          Context.getWideCharType());
  if (!Callee->getPrimaryTemplate() || !Result->isIntegerType())
    return false;
  SmallVector<QualType> Types;
  for (const Expr *Argument : Call.arguments())
    Types.push_back(Argument->IgnoreParenImpCasts()->getType());
  return mixesSigns(Types, Context);
}

bool canSelectAnyType(TypeInfluences Met) {
  using enum TypeInfluence;
  return Met.contains(Free) ||
         (Met.contains(Setting) && Met.contains(ValueToType)) ||
         (Met.contains(VaryingType) &&
          Met.intersects({SystemOverloads, UsersAlias})) ||
         (Met.intersects({Setting, VaryingType, VaryingRank}) &&
          Met.contains(DistantOverloads));
}

TypeInfluences influencesOf(TypeLoc Written, const ASTContext &Context) {
  const clang::Type &T = *Written.getTypePtr();
  TypeInfluences Met;
  // A function or an array type can end in a macro that spells no type.
  if (!Written.getNextTypeLoc() && endsUserMacro(Written.getEndLoc(), Context))
    Met.insert(TypeInfluence::Free);
  // Guides and constructors compete to give a class its arguments.
  if (isa<PackIndexingType, DeducedTemplateSpecializationType>(T))
    Met.insert(TypeInfluence::Free);
  if (variesBetweenBuilds(QualType(&T, 0), Context))
    Met.insert(TypeInfluence::VaryingType);
  if (isa<TypedefType>(T) && T.isArithmeticType())
    Met.insert(TypeInfluence::VaryingRank);
  if (const auto *Instance = dyn_cast<TemplateSpecializationType>(&T)) {
    if (Instance->isTypeAlias())
      Met.insert(TypeInfluence::ValueToType);
    SmallVector<QualType> Types;
    for (const TemplateArgument &Argument : Instance->template_arguments())
      if (Argument.getKind() == TemplateArgument::Type)
        Types.push_back(Argument.getAsType());
    if (mixesSigns(Types, Context))
      Met.insert(TypeInfluence::Setting);
  }
  return Met;
}

TypeInfluences influencesOf(const Stmt &S, bool GivesType,
                            const ASTContext &Context) {
  TypeInfluences Met;
  const auto *Call = dyn_cast<CallExpr>(&S);
  const auto *If = dyn_cast<IfStmt>(&S);
  if (isa<ChooseExpr, GenericSelectionExpr, PackIndexingExpr>(S) ||
      isWideLiteralOfC(S, Context) || isLiteralOfVaryingType(S, Context) ||
      (If && If->isConstexpr()) || (Call && hasResultOfTarget(*Call, Context)))
    Met.insert(TypeInfluence::Free);
  // The width of a bit-field has a say in the type of what is computed from it.
  if (const auto *E = dyn_cast<Expr>(&S);
      E && GivesType && !E->getType().isNull() &&
      (mayChangeSign(*E, Context) || promotesByTarget(*E, Context) ||
       E->refersToBitField()))
    Met.insert(TypeInfluence::Free);
  if (isa<UnaryExprOrTypeTraitExpr>(S))
    Met.insert(TypeInfluence::VaryingType);
  if (isa<IntegerLiteral>(S) && S.getBeginLoc().isMacroID())
    Met.insert(TypeInfluence::VaryingRank);
  return Met;
}

} // namespace fold
