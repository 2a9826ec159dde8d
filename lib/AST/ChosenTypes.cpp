#include "AST/ChosenTypes.h"
#include "AST/Overloads.h"
#include "AST/TargetSigns.h"
#include "AST/TypeSources.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {

TypeFamily ChosenTypes::macroIn(const TypeSourceInfo *Written,
                                SourceLocation Owner) const {
  if (!endsInMacro(Written, Owner, Context))
    return nullptr;
  // All uses of one macro lead to the same characters in its definition.
  const TypeLoc Base = baseTypeOf(*Written);
  return Context.getSourceManager().getCharacterData(
      Base.getEndLoc().isMacroID() ? Base.getEndLoc() : Base.getBeginLoc());
}

TypeFamily ChosenTypes::choiceIn(QualType T) {
  for (; !T.isNull(); T = nextLayerOf(*T)) {
    const auto *Named = dyn_cast<TypedefType>(T.getTypePtr());
    if (!Named)
      continue;
    const TypedefNameDecl &Name = *Named->getDecl();
    if (Branches.choose(Name, Use))
      return Name.getCanonicalDecl();
    if (const TypeFamily Macro =
            macroIn(typeWrittenIn(Name), Name.getLocation()))
      return Macro;
  }
  return nullptr;
}

bool ChosenTypes::mayBeVolatile(QualType T) {
  for (; !T.isNull(); T = nextLayerOf(*T))
    if (const auto *Named = dyn_cast<TypedefType>(T.getTypePtr());
        Named && Branches.choose(*Named->getDecl(), Use) &&
        Branches.offerVolatile(Named->getDecl()->getLocation()))
      return true;
  return false;
}

TypeFamily ChosenTypes::choiceBehind(const ValueDecl &D) {
  const auto [Entry, IsNew] = Known.try_emplace(&D, nullptr);
  TypeFamily &Choice = Entry->second;
  if (!IsNew)
    return Choice;
  if (!isa<EnumConstantDecl>(D) && Branches.choose(D, Use))
    return Choice = D.getCanonicalDecl();
  // Declarations with the same typedef or macro change together.
  Choice = macroIn(typeWrittenIn(D), D.getLocation());
  if (!Choice)
    Choice = choiceIn(D.getType());
  if (!Choice && Origin.mayDiffer(D))
    Choice = D.getCanonicalDecl();
  return Choice;
}

TypeFamily ChosenTypes::choiceOfNode(const Expr &E) {
  if (Branches.redefineMacroAt(E.getExprLoc(), Use))
    return Context.getSourceManager().getCharacterData(E.getExprLoc());
  if (isa<UnaryExprOrTypeTraitExpr>(E))
    return nullptr;
  if (E.getExprLoc().isMacroID() && isRetypedByTarget(E, Context))
    return Context.getSourceManager().getCharacterData(E.getExprLoc());
  TypeFamily Choice = nullptr;
  if (const ValueDecl *Named = declarationNamedBy(E)) {
    Choice = choiceBehind(*Named);
  } else if (const TypeSourceInfo *Written = typeWrittenIn(E)) {
    Choice = macroIn(Written, E.getBeginLoc());
    if (!Choice)
      Choice = choiceIn(E.getType());
  }
  return !Choice && Origin.nodeMayDiffer(E) ? &E : Choice;
}

TypeFamily ChosenTypes::choiceBehind(const Expr &E) {
  // An enumeration with operators of its own is as good as a class.
  if (E.getType()->isEnumeralType() && mayOverloadOperators(E, Context) &&
      Origin.operatorsMayDiffer())
    return E.getType()->getAsTagDecl();
  SmallVector<const Expr *> Pending = {&E};
  while (!Pending.empty()) {
    const Expr *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    if (const TypeFamily Choice = choiceOfNode(*Next))
      return Choice;
    // The engine does not see the operators inside an operand.
    if (isRetypedByTarget(*Next, Context))
      return Next;
    addTypingOperands(*Next, Pending);
  }
  return nullptr;
}

bool ChosenTypes::mayCallOther(const Expr &Call) {
  const auto *Named = dyn_cast<CallExpr>(&Call);
  return Origin.signatureMayDiffer(Call) ||
         (Named && (choiceBehind(*Named->getCallee()) ||
                    (isa<CXXOperatorCallExpr>(Call) &&
                     choiceBehind(*Named->getArg(0)))));
}

bool ChosenTypes::mayHaveEffects(const Expr &E) {
  // A type that is chosen may be volatile or atomic, in ways that no word
  // shows.
  return choiceBehind(E) || anyBelow(E, [this](const Stmt &S) {
           const auto *Part = dyn_cast<Expr>(&S);
           const ValueDecl *Named = declarationNamedBy(S);
           if (isa_and_present<FunctionDecl>(Named) &&
               Branches.chooseAttributesOf(*Named, Use))
             return true;
           return Part && choiceOfNode(*Part);
         });
}

} // namespace fold
