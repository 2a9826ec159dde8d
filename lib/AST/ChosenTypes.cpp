#include "AST/ChosenTypes.h"
#include "AST/TypeMacros.h"
#include "AST/TypeSources.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Compatibility.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How many deductions and template arguments are followed in a row. A type
/// that comes from further away is taken for chosen.
constexpr unsigned MaxDepth = 32;

/// Whether the user gave \p Argument a value that a name or a macro sets.
bool isSetting(const TemplateArgument &Argument, const ASTContext &Context) {
  const Expr *Value = Argument.getKind() == TemplateArgument::Expression
                          ? Argument.getAsExpr()->IgnoreParenImpCasts()
                          : nullptr;
  return Value &&
         !Context.getSourceManager().isInSystemHeader(Value->getExprLoc()) &&
         (!isa<IntegerLiteral, CXXBoolLiteralExpr>(Value) ||
          Value->getBeginLoc().isMacroID());
}

bool hasSetting(const TemplateSpecializationType &T,
                const ASTContext &Context) {
  return llvm::any_of(
      T.template_arguments(),
      [&](const TemplateArgument &Next) { return isSetting(Next, Context); });
}

/// A flag or an enumerator selects code and types. A number is mostly a size.
bool isSwitch(const TemplateArgument &Argument, const ASTContext &Context) {
  return isSetting(Argument, Context) &&
         (Argument.getAsExpr()->getType()->isBooleanType() ||
          Argument.getAsExpr()->getType()->isEnumeralType());
}

/// An enumerator may be a constant of another type if all its enumeration is
/// chosen. One that is chosen alone is still an enumerator.
const Decl &declarationOf(const ValueDecl &D) {
  return isa<EnumConstantDecl>(D) ? *cast<Decl>(D.getDeclContext()) : D;
}

} // namespace

TypeFamily ChosenTypes::macroIn(const TypeSourceInfo *Written,
                                SourceLocation Owner) const {
  if (!Written)
    return nullptr;
  const TypeLoc Base = baseTypeOf(*Written);
  // All uses of one macro lead to the same characters in its definition.
  if (endsInMacro(Written, Owner, Context))
    return familyOfMacro(Base.getEndLoc().isMacroID() ? Base.getEndLoc()
                                                      : Base.getBeginLoc());
  // The types of parameters say nothing of a function's result.
  TypeLoc Result = Written->getTypeLoc();
  for (TypeLoc Part = Result; Part; Part = Part.getNextTypeLoc())
    if (Part.getAs<FunctionTypeLoc>())
      Result = Part.getNextTypeLoc();
  return familyOfMacro(typeMacroIn(Result, Context));
}

TypeFamily ChosenTypes::familyOfMacro(SourceLocation Token) const {
  return Token.isValid() ? Context.getSourceManager().getCharacterData(Token)
                         : nullptr;
}

TypeFamily ChosenTypes::macroIn(const TemplateArgumentLoc &Written) const {
  return Written.getArgument().getKind() == TemplateArgument::Type
             ? macroIn(Written.getTypeSourceInfo(), SourceLocation())
             : nullptr;
}

TypeFamily ChosenTypes::choiceInBase(const CXXBaseSpecifier &Base,
                                     unsigned Depth) {
  if (Branches.choose(Base.getBaseTypeLoc(), Use) ||
      macroIn(Base.getTypeSourceInfo(), Base.getBeginLoc()))
    return &Base;
  return choiceIn(Base.getType(), Depth);
}

/// Only a type that is written after the colon can change freely.
TypeFamily ChosenTypes::choiceOfEnumeration(const EnumDecl &D, unsigned Depth) {
  const TypeSourceInfo *Written = D.getIntegerTypeSourceInfo();
  const bool IsChosen = Written && (Branches.choose(D, Use) ||
                                    macroIn(Written, D.getLocation()) ||
                                    choiceIn(Written->getType(), Depth));
  return IsChosen ? D.getCanonicalDecl() : nullptr;
}

/// A trait such as `std::invoke_result` can give the type of any member of a
/// class that is its argument.
TypeFamily ChosenTypes::choiceInMembers(const TemplateSpecializationType &Trait,
                                        unsigned Depth) {
  for (const TemplateArgument &Argument : Trait.template_arguments()) {
    const CXXRecordDecl *Class =
        Argument.getKind() == TemplateArgument::Type
            ? Argument.getAsType().getNonReferenceType()->getAsCXXRecordDecl()
            : nullptr;
    if (!Class ||
        Context.getSourceManager().isInSystemHeader(Class->getLocation()))
      continue;
    for (const Decl *Member : Class->decls()) {
      const auto *Name = dyn_cast<TypedefNameDecl>(Member);
      const auto *Value = dyn_cast<ValueDecl>(Member);
      if ((Name && (Branches.choose(*Name, Use) ||
                    choiceIn(Name->getUnderlyingType(), Depth + 1))) ||
          (Value && choiceBehind(*Value, Depth + 1)))
        return Member;
    }
  }
  return nullptr;
}

TypeFamily ChosenTypes::choiceOfAlias(const NamespaceAliasDecl *Alias) {
  while (Alias && !Branches.choose(Alias->getLocation(), Use))
    Alias = dyn_cast<NamespaceAliasDecl>(Alias->getAliasedNamespace());
  return Alias;
}

/// \p T is a function's type, or leads to one.
TypeFamily ChosenTypes::choiceInParameters(QualType T, unsigned Depth) {
  for (; !T.isNull(); T = nextLayerOf(*T))
    if (const auto *Function = dyn_cast<FunctionProtoType>(T.getTypePtr()))
      for (const QualType Parameter : Function->param_types())
        if (const TypeFamily Choice = choiceIn(Parameter, Depth))
          return Choice;
  return nullptr;
}

/// A member of \p Scope may have any type if its template arguments or its
/// bases are chosen, as in `std::conditional<WIDE, long, int>::type`.
TypeFamily ChosenTypes::choiceInScope(const clang::Type *Scope,
                                      unsigned Depth) {
  if (!Scope || Depth >= MaxDepth)
    return Scope;
  const auto *Instance = Scope->getAs<TemplateSpecializationType>();
  if (Instance && hasSetting(*Instance, Context))
    return Instance;
  TypeFamily Choice = choiceIn(QualType(Scope, 0), Depth + 1);
  if (!Choice && Instance)
    Choice = choiceInMembers(*Instance, Depth);
  if (const CXXRecordDecl *Class = Scope->getAsCXXRecordDecl();
      Class && Class->hasDefinition() &&
      !Context.getSourceManager().isInSystemHeader(Class->getLocation()))
    for (const CXXBaseSpecifier &Base : Class->getDefinition()->bases())
      if (!Choice)
        Choice = macroIn(Base.getTypeSourceInfo(), Base.getBeginLoc())
                     ? &Base
                     : choiceInScope(Base.getType().getTypePtr(), Depth + 1);
  return Choice;
}

TypeFamily ChosenTypes::choiceInArgument(const TemplateArgument &Argument,
                                         unsigned Depth) {
  if (isSwitch(Argument, Context))
    return Argument.getAsExpr();
  if (Argument.getKind() != TemplateArgument::Type)
    return nullptr;
  const TypeFamily Choice = choiceIn(Argument.getAsType(), Depth);
  return Choice ? Choice : choiceInParameters(Argument.getAsType(), Depth);
}

TypeFamily ChosenTypes::choiceInInstance(const TemplateSpecializationType &T,
                                         unsigned Depth) {
  // An alias can select a type by a value, as `std::conditional_t` does.
  const TemplateDecl *Template = T.getTemplateName().getAsTemplateDecl();
  if (T.isTypeAlias() &&
      (hasSetting(T, Context) || (Template && Branches.choose(*Template, Use))))
    return &T;
  for (const TemplateArgument &Argument : T.template_arguments())
    if (const TypeFamily Choice = choiceInArgument(Argument, Depth + 1))
      return Choice;
  return T.isTypeAlias() ? choiceInMembers(T, Depth) : nullptr;
}

TypeFamily ChosenTypes::choiceInLayer(const clang::Type &T, unsigned Depth) {
  if (const auto *Named = dyn_cast<TypedefType>(&T)) {
    const TypedefNameDecl &Name = *Named->getDecl();
    if (Branches.choose(Name, Use))
      return Name.getCanonicalDecl();
    if (const TypeFamily Macro =
            macroIn(typeWrittenIn(Name), Name.getLocation()))
      return Macro;
  }
  if (const auto *Using = dyn_cast<UsingType>(&T);
      Using && Branches.choose(shadowOf(*Using)->getLocation(), Use))
    return shadowOf(*Using);
  if (const TypeFamily Alias = choiceOfAlias(aliasIn(T)))
    return Alias;
  if (isa<EnumType>(T))
    return choiceOfEnumeration(*cast<EnumDecl>(T.getAsTagDecl()), Depth);
  const auto *Instance = dyn_cast<TemplateSpecializationType>(&T);
  const Expr *Operand = operandOf(T);
  const clang::Type *Scope = typeOfQualifier(T);
  if (!Instance && !Operand && !Scope)
    return nullptr;
  const auto [Entry, IsNew] = Known.try_emplace(&T, &T);
  if (!IsNew || Depth >= MaxDepth)
    return Entry->second;
  TypeFamily Choice =
      Operand ? choiceBehind(*Operand, Depth + 1) : choiceInScope(Scope, Depth);
  if (!Choice && Instance)
    Choice = choiceInInstance(*Instance, Depth);
  return Known[&T] = Choice;
}

TypeFamily ChosenTypes::choiceIn(QualType T, unsigned Depth) {
  for (; !T.isNull(); T = nextLayerOf(*T))
    if (const TypeFamily Choice = choiceInLayer(*T, Depth))
      return Choice;
  return nullptr;
}

/// A name may be found through a qualifier, a using-declaration, a template
/// argument or a base class that is chosen.
TypeFamily ChosenTypes::choiceInLookup(const Expr &E, unsigned Depth) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
    const auto *Using = dyn_cast<UsingShadowDecl>(Name->getFoundDecl());
    if (Using && Branches.choose(Using->getLocation(), Use))
      return Using;
    if (const TypeFamily Alias = choiceOfAlias(aliasIn(Name->getQualifier())))
      return Alias;
    if (const TypeFamily Macro =
            familyOfMacro(typeMacroIn(Name->getQualifierLoc(), Context)))
      return Macro;
    if (const TypeFamily Choice =
            choiceInScope(typeOfQualifier(Name->getQualifier()), Depth))
      return Choice;
  }
  for (const TemplateArgumentLoc &Written : templateArgumentsOf(E)) {
    if (const TypeFamily Macro = macroIn(Written))
      return Macro;
    if (const TypeFamily Choice =
            choiceInArgument(Written.getArgument(), Depth))
      return Choice;
  }
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&E))
    for (const CXXBaseSpecifier *Base : Cast->path())
      if (choiceInBase(*Base, Depth))
        return Base;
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

TypeFamily ChosenTypes::choiceBehind(const ValueDecl &D, unsigned Depth) {
  if (Branches.choose(declarationOf(D), Use))
    return D.getCanonicalDecl();
  if (isa<EnumConstantDecl>(D))
    return choiceOfEnumeration(*cast<EnumDecl>(D.getDeclContext()), Depth);
  if (const TypeFamily Macro = macroIn(typeWrittenIn(D), D.getLocation()))
    return Macro;
  if (const TypeFamily Choice = choiceIn(D.getType(), Depth))
    return Choice;
  const SmallVector<const Expr *, 1> Models = modelsOf(D);
  if (Models.empty())
    return nullptr;
  const auto [Entry, IsNew] = Known.try_emplace(&D, &D);
  if (!IsNew || Depth >= MaxDepth)
    return Entry->second;
  TypeFamily Choice = nullptr;
  for (const Expr *Model : Models)
    if (!Choice)
      Choice = Branches.choose(Model->getExprLoc(), Use)
                   ? &D
                   : choiceBehind(*Model, Depth + 1);
  return Known[&D] = Choice;
}

TypeFamily ChosenTypes::choiceOfNode(const Expr &E, unsigned Depth) {
  const SourceManager &Sources = Context.getSourceManager();
  if (Branches.redefineMacroAt(E.getExprLoc(), Use))
    return Sources.getCharacterData(E.getExprLoc());
  if (const TypeFamily Choice = choiceInLookup(E, Depth))
    return Choice;
  const auto *Call = dyn_cast<CallExpr>(&E);
  if (const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
      Callee && Context.getLangOpts().CPlusPlus &&
      Branches.mayOverload(*Callee, Use))
    return Callee;
  if (const ValueDecl *Named = declarationNamedBy(E))
    return choiceBehind(*Named, Depth);
  if (isa<ChooseExpr, GenericSelectionExpr>(E))
    return &E;
  const TypeSourceInfo *Written = typeWrittenIn(E);
  if (const auto *New = dyn_cast<CXXNewExpr>(&E))
    Written = New->getAllocatedTypeSourceInfo();
  if (const auto *Temporary = dyn_cast<CXXTemporaryObjectExpr>(&E))
    Written = Temporary->getTypeSourceInfo();
  if (const auto *Zero = dyn_cast<CXXScalarValueInitExpr>(&E))
    Written = Zero->getTypeSourceInfo();
  if (!Written || isa<UnaryExprOrTypeTraitExpr>(E))
    return nullptr;
  const TypeFamily Macro = macroIn(Written, E.getBeginLoc());
  return Macro ? Macro : choiceIn(E.getType(), Depth);
}

TypeFamily ChosenTypes::choiceBehind(const Expr &E, unsigned Depth) {
  SmallVector<const Expr *> Pending = {&E};
  while (!Pending.empty()) {
    const Expr *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    if (const TypeFamily Choice = choiceOfNode(*Next, Depth))
      return Choice;
    addTypingOperands(*Next, Pending);
  }
  return nullptr;
}

bool ChosenTypes::mayCallOther(const Expr &Call) {
  const auto *Named = dyn_cast<CallExpr>(&Call);
  const FunctionDecl *Callee =
      Named ? Named->getDirectCallee()
            : cast<CXXConstructExpr>(Call).getConstructor();
  if (Callee &&
      (Branches.choose(*Callee, Use) || Branches.mayOverload(*Callee, Use) ||
       llvm::any_of(Callee->parameters(), [this](const ParmVarDecl *Next) {
         return choiceBehind(*Next);
       })))
    return true;
  if (!Named)
    return choiceIn(Call.getType(), 0);
  return choiceBehind(*Named->getCallee()) ||
         choiceInParameters(Named->getCallee()->getType(), 0) ||
         (isa<CXXOperatorCallExpr>(Call) && choiceBehind(*Named->getArg(0)));
}

bool ChosenTypes::mayHaveEffects(const Expr &E) {
  // A type that is chosen may be volatile or atomic, in ways that no word
  // shows.
  return choiceBehind(E) || anyBelow(E, [this](const Stmt &S) {
           const auto *Part = dyn_cast<Expr>(&S);
           const ValueDecl *Named = declarationNamedBy(S);
           if (isa_and_present<FunctionDecl>(Named)
                   ? Branches.chooseAttributesOf(*Named, Use)
                   : Named && choiceBehind(*Named))
             return true;
           return Part && (mayBeVolatile(Part->getType()) ||
                           Branches.redefineMacroAt(Part->getExprLoc(), Use));
         });
}

} // namespace fold
