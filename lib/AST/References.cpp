#include "AST/References.h"
#include "AST/LibraryHooks.h"
#include "AST/Overloads.h"
#include "AST/Specialisations.h"
#include "AST/TargetSigns.h"
#include "AST/TypeSources.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Compatibility.h"
#include "clang/AST/Attr.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace fold {
namespace {

bool isSetting(const TemplateArgument &Argument) {
  const Expr *Value = Argument.getKind() == TemplateArgument::Expression
                          ? Argument.getAsExpr()->IgnoreParenImpCasts()
                          : nullptr;
  return Value && (!isa<IntegerLiteral, CXXBoolLiteralExpr>(Value) ||
                   Value->getBeginLoc().isMacroID());
}

/// Whether \p Parameter is declared as in `template <auto Value>`.
bool takesTypeOfArgument(const NamedDecl *Parameter) {
  const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Parameter);
  return Value && Value->getType()->getContainedDeducedType();
}

/// Whether a default argument is written at this template parameter.
bool givesDefault(const NamedDecl &Parameter) {
  return llvm::TypeSwitch<const NamedDecl *, bool>(&Parameter)
      .Case<TemplateTypeParmDecl, NonTypeTemplateParmDecl,
            TemplateTemplateParmDecl>([](const auto *Own) {
        return Own->hasDefaultArgument() && !Own->defaultArgumentWasInherited();
      })
      .Default(false);
}

/// The template that \p D is an instance of, or null.
const TemplateDecl *templateOf(const Decl &D) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    return Class->getSpecializedTemplate();
  if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(&D))
    return Variable->getSpecializedTemplate();
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return Function ? Function->getPrimaryTemplate() : nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): RecursiveASTVisitor names these.

/// Visits one node with the types that it spells. It hands on the statements
/// and declarations below, so that no depth of input can overflow the stack.
class Finder : public RecursiveASTVisitor<Finder> {
  using Base = RecursiveASTVisitor<Finder>;

public:
  Finder(Reference From, SmallVectorImpl<Reference> &Into,
         const ASTContext &Context)
      : Into(Into), Context(Context), Sources(Context.getSourceManager()),
        IsExposed(From.IsExposed), WithOperands(From.WithOperands),
        GivesType(From.GivesType) {}

  TypeInfluences Met;

  void examine(const Stmt &S);
  void examine(const Decl &D);
  void examineQualifiersRound(const Decl &D);

  bool TraverseStmt(Stmt *S) {
    if (S && (WithOperands || !Operands.contains(S)))
      addCode(*S, GivesType || !Operands.contains(S));
    return true;
  }
  bool TraverseDecl(Decl *D) { return add(D); }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Written) {
    const llvm::SaveAndRestore Exposing(IsExposed, true);
    const TemplateArgument &Argument = Written.getArgument();
    if (Argument.getKind() == TemplateArgument::Type &&
        !Argument.getAsType()->isWideCharType() &&
        hasSignOfLibrary(Argument.getAsType()))
      Met.insert(TypeInfluence::Free);
    if (!isSetting(Argument))
      return Base::TraverseTemplateArgumentLoc(Written);
    // A number is mostly a size, but a flag is there to select something.
    const QualType T = Argument.getAsExpr()->getType();
    Met.insert(TypeInfluence::Setting);
    if (!T.isNull() && (T->isBooleanType() || T->isEnumeralType()))
      Met.insert(TypeInfluence::ValueToType);
    return true;
  }

  bool TraverseTemplateName(TemplateName Name) {
    add(Name.getAsUsingShadowDecl());
    add(Name.getAsTemplateDecl());
    return Base::TraverseTemplateName(Name);
  }

  bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Written) {
    if (!Written)
      return true;
    add(aliasIn(Written.getNestedNameSpecifier()));
    if (endsUserMacro(Written.getLocalBeginLoc(), Context))
      Met.insert(TypeInfluence::Free);
    if (const clang::Type *Scope =
            typeOfQualifier(Written.getNestedNameSpecifier());
        Scope && Scope->getAs<TemplateSpecializationType>())
      Met.insert(TypeInfluence::ValueToType);
    return Base::TraverseNestedNameSpecifierLoc(Written);
  }

  /// The bound of an array is no part of the type of its elements.
  bool TraverseArrayTypeLocHelper(ArrayTypeLoc) { return true; }

  bool VisitTypeLoc(TypeLoc Written);

private:
  bool add(const Decl *D) {
    if (D)
      Into.push_back({D, IsExposed});
    return true;
  }
  void addCode(const Stmt &S, bool IsSourceOfType = true) {
    Into.push_back(
        {.Target = &S, .IsExposed = IsExposed, .GivesType = IsSourceOfType});
  }
  void addType(const TypeSourceInfo *Written) {
    if (Written)
      TraverseTypeLoc(Written->getTypeLoc());
  }
  void addTemplateParameters(const TemplateDecl &Template) {
    // Any declaration of the template may be the one that gives a default.
    for (const Decl *Other : Template.redecls())
      for (const NamedDecl *Parameter :
           *cast<TemplateDecl>(Other)->getTemplateParameters())
        if (Other == &Template || givesDefault(*Parameter))
          Into.push_back({Parameter, true});
  }
  void addOverloads(const FunctionDecl &Callee);
  void examineCall(const Expr &Call, const FunctionDecl &Callee);
  void examineFunction(const FunctionDecl &Function);
  void examineTag(const TagDecl &Tag);
  void examineTemplate(const TemplateDecl &Template);
  void examineUsers(const Decl &D);

  SmallVectorImpl<Reference> &Into;
  const ASTContext &Context;
  const SourceManager &Sources;
  llvm::SmallPtrSet<const Stmt *, 4> Operands;
  bool IsExposed;
  bool WithOperands;
  bool GivesType;
};
// NOLINTEND(readability-identifier-naming)

bool Finder::VisitTypeLoc(TypeLoc Written) {
  const clang::Type &T = *Written.getTypePtr();
  Met.insert(influencesOf(Written, Context));
  // `__underlying_type` and its kin see as much as a template does.
  IsExposed |= isa<UnaryTransformType>(T);
  if (const auto *Named = dyn_cast<TypedefType>(&T))
    add(Named->getDecl());
  if (const auto *Using = dyn_cast<UsingType>(&T))
    add(shadowOf(*Using));
  if (isa<TagType, InjectedClassNameType, TemplateSpecializationType>(T))
    add(T.getAsTagDecl());
  return true;
}

/// Another build may prefer another overload, if a parameter's type differs.
void Finder::addOverloads(const FunctionDecl &Callee) {
  const bool IsSystems = Sources.isInSystemHeader(Callee.getLocation());
  if (IsSystems && (isa<CXXMethodDecl>(Callee) || !Callee.getIdentifier()))
    return;
  const QualType Result = Callee.getReturnType().getNonReferenceType();
  const FunctionDecl *Pattern = Callee.getTemplateInstantiationPattern(false);
  for (const NamedDecl *Found :
       Callee.getDeclContext()->getRedeclContext()->lookup(
           Callee.getDeclName())) {
    const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
    if (!Other || declaresSameEntity(Other, Pattern))
      continue;
    add(Found);
    if (!Sources.isInSystemHeader(Other->getLocation()))
      for (const ParmVarDecl *Parameter : Other->parameters())
        add(Parameter);
    const QualType Own = Other->getReturnType().getNonReferenceType();
    if (!Context.hasSameUnqualifiedType(Own, Result) &&
        !(Own->isPointerType() && Result->isPointerType() &&
          Context.hasSameUnqualifiedType(Own->getPointeeType(),
                                         Result->getPointeeType())) &&
        !(IsSystems && Other->isTemplated()))
      Met.insert(IsSystems && Sources.isInSystemHeader(Other->getLocation())
                     ? TypeInfluence::SystemOverloads
                     : TypeInfluence::Free);
  }
}

void Finder::examineCall(const Expr &Call, const FunctionDecl &Callee) {
  const auto *Named = dyn_cast<CallExpr>(&Call);
  const bool IsOverloaded =
      !Named || isa<CXXOperatorCallExpr>(Call) || isCalleeOverloaded(*Named);
  const bool Deduces = Callee.getPrimaryTemplate() != nullptr;
  if (IsOverloaded)
    addOverloads(Callee);
  // The conversions of a class compete, though each has its own name.
  if (Named && !Sources.isInSystemHeader(Callee.getLocation()) &&
      (isa<CXXConversionDecl>(Callee) ||
       (IsOverloaded && !hasAllOverloadsInClass(*Named))))
    Met.insert(TypeInfluence::DistantOverloads);
  WithOperands |= IsOverloaded || Deduces;
  IsExposed |= Deduces;
  GivesType |= Deduces;
}

void Finder::examine(const Stmt &S) {
  Met.insert(influencesOf(S, GivesType, Context));
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S)) {
    add(Name->getFoundDecl());
    add(Name->getDecl());
    // `std::get<N>` selects as a trait does.
    if (Name->hasExplicitTemplateArgs())
      Met.insert(TypeInfluence::ValueToType);
  } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
    add(Member->getFoundDecl().getDecl());
    add(Member->getMemberDecl());
    // The name is looked up in the class of the object, before its bases.
    const QualType Object = Member->getBase()->IgnoreParenImpCasts()->getType();
    add(Object->getPointeeOrArrayElementType()->getAsCXXRecordDecl());
  } else if (isa<InitListExpr, CXXParenListInitExpr>(S)) {
    // Clang visits the list as it is written.
    if (const auto *List = dyn_cast<InitListExpr>(&S);
        List && List->getSyntacticForm())
      Operands.insert(List->getSyntacticForm()->child_begin(),
                      List->getSyntacticForm()->child_end());
    // The elements go to the members in their order, whatever those are.
    if (const Decl *Class = cast<Expr>(S).getType()->getAsCXXRecordDecl())
      Into.push_back({Class, true});
  } else if (const auto *This = dyn_cast<CXXThisExpr>(&S)) {
    add(This->getType()->getPointeeCXXRecordDecl());
  } else if (const auto *Unresolved = dyn_cast<OverloadExpr>(&S)) {
    for (const NamedDecl *Found : Unresolved->decls())
      add(Found);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    add(Construct->getConstructor());
    examineCall(*Construct, *Construct->getConstructor());
  } else if (const auto *Call = dyn_cast<CallExpr>(&S);
             Call && Call->getDirectCallee()) {
    examineCall(*Call, *Call->getDirectCallee());
  }
  // Another build may give these classes an operator of their own.
  for (const Expr *Operand : overloadableOperandsOf(S, Context))
    add(Operand->getType()->getAsCXXRecordDecl());
  Operands.insert(S.child_begin(), S.child_end());
  Base::TraverseStmt(const_cast<Stmt *>(&S));
}

void Finder::examineFunction(const FunctionDecl &Function) {
  TraverseNestedNameSpecifierLoc(Function.getQualifierLoc());
  const FunctionTypeLoc Written = Function.getFunctionTypeLoc();
  if (Written && !IsExposed && !isa<CXXConversionDecl>(Function))
    TraverseTypeLoc(Written.getReturnLoc());
  else
    addType(Function.getTypeSourceInfo());
  if (isa<CXXConversionDecl>(Function))
    addType(Function.getNameInfo().getNamedTypeInfo());
  if (isDeduced(Function) && Function.getBody())
    addCode(*Function.getBody());
  // An instance of a body no longer shows an `if constexpr` that it skipped.
  if (const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern())
    add(Pattern);
}

void Finder::examineTag(const TagDecl &Tag) {
  if (const auto *Enumeration = dyn_cast<EnumDecl>(&Tag)) {
    addType(Enumeration->getIntegerTypeSourceInfo());
    if (Enumeration->isFixed()
            ? variesBetweenBuilds(Enumeration->getIntegerType(), Context)
            : (IsExposed || Context.getLangOpts().CPlusPlus) &&
                  hasOpenValues(*Enumeration))
      Met.insert(TypeInfluence::Free);
  }
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Tag);
      Class && Class->isThisDeclarationADefinition())
    for (const CXXBaseSpecifier &Next : Class->bases())
      addType(Next.getTypeSourceInfo());
  if (IsExposed && isa<RecordDecl>(Tag))
    for (const Decl *Member : Tag.decls())
      if (!Member->isImplicit())
        add(Member);
  if (IsExposed && Context.getLangOpts().CPlusPlus)
    for (const NamedDecl *Hook : hooksFor(Tag))
      add(Hook);
}

void Finder::examineTemplate(const TemplateDecl &Template) {
  if (mayBeSpecialised(Template))
    Met.insert(TypeInfluence::Free);
  if (llvm::any_of(*Template.getTemplateParameters(), takesTypeOfArgument))
    Met.insert(TypeInfluence::ValueToType);
  if (Sources.isInSystemHeader(Template.getLocation()))
    return;
  if (isa<TypeAliasTemplateDecl>(Template))
    Met.insert(TypeInfluence::UsersAlias);
  addTemplateParameters(Template);
  add(Template.getTemplatedDecl());
}

void Finder::examineUsers(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    examineFunction(*Function);
  } else if (const auto *Tag = dyn_cast<TagDecl>(&D)) {
    examineTag(*Tag);
  } else if (const auto *Bound = dyn_cast<BindingDecl>(&D)) {
    Into.push_back({Bound->getDecomposedDecl(), true});
  } else if (isa<VarDecl, FieldDecl>(D)) {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    addType(typeWrittenIn(D));
    if (Variable && isDeduced(D) && Variable->getAnyInitializer())
      addCode(*Variable->getAnyInitializer());
  } else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D)) {
    if (hasOpenValues(*cast<EnumDecl>(Enumerator->getDeclContext())))
      Met.insert(TypeInfluence::Free);
  } else if (const auto *Shadow = dyn_cast<UsingShadowDecl>(&D)) {
    add(Shadow->getTargetDecl());
    add(Shadow->getIntroducer());
  } else if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(&D)) {
    add(Alias->getAliasedNamespace());
    TraverseNestedNameSpecifierLoc(Alias->getQualifierLoc());
  } else if (isa<NamespaceDecl>(D)) {
    if (endsUserMacro(D.getLocation(), Context))
      Met.insert(TypeInfluence::Free);
  } else if (!isa<FriendDecl, StaticAssertDecl>(D)) {
    Base::TraverseDecl(const_cast<Decl *>(&D));
  }
}

void Finder::examineQualifiersRound(const Decl &D) {
  for (const Decl *Next = &D; Next;
       Next = cast_if_present<Decl>(Next->getLexicalDeclContext())) {
    const TypeInfluences Before = Met;
    if (const auto *Declarator = dyn_cast<DeclaratorDecl>(Next))
      TraverseNestedNameSpecifierLoc(Declarator->getQualifierLoc());
    else if (const auto *Tag = dyn_cast<TagDecl>(Next))
      TraverseNestedNameSpecifierLoc(Tag->getQualifierLoc());
    // A template's own parameters select nothing, as in `Ring<N>::push`.
    if (Next->getDeclContext() &&
        Next->getDeclContext()->isDependentContext() &&
        !Met.contains(TypeInfluence::Free))
      Met = Before;
  }
}

void Finder::examine(const Decl &D) {
  add(templateOf(D));
  if (const auto *Template = dyn_cast<TemplateDecl>(&D))
    return examineTemplate(*Template);
  if (Sources.isInSystemHeader(D.getLocation())) {
    // A library may let one of the user's macros give a type.
    if (endsInMacro(typeWrittenIn(D), D.getLocation(), Context))
      Met.insert(TypeInfluence::Free);
    return;
  }
  // `mode(pointer)` and `mode(word)` give a width of the target's, unlike `HI`.
  if (const auto *Mode = D.getAttr<ModeAttr>();
      Mode && llvm::any_of(Mode->getMode()->getName(), llvm::isLower))
    Met.insert(TypeInfluence::Free);
  addScopesOf(D, Into);
  if (!D.getParentFunctionOrMethod())
    examineQualifiersRound(D);
  examineUsers(D);
}

} // namespace

bool isDeduced(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->getDeclaredReturnType()->getContainedDeducedType();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!Variable || isa<ParmVarDecl>(D))
    return false;
  const TypeSourceInfo *Written = Variable->getTypeSourceInfo();
  return D.isImplicit() || !Written ||
         Written->getType()->getContainedDeducedType();
}

void addScopesOf(const Decl &D, SmallVectorImpl<Reference> &Into) {
  // A friend belongs to a namespace, but sees the class that it is written in.
  for (const DeclContext *Scope :
       {D.getDeclContext(), D.getLexicalDeclContext()}) {
    for (; Scope && !isa<TagDecl, NamespaceDecl>(Scope);
         Scope = Scope->getParent())
      if (const auto *Class =
              dyn_cast_if_present<TagDecl>(Scope->getLexicalParent()))
        Into.push_back({Class});
    if (Scope)
      Into.push_back({cast<Decl>(Scope)});
  }
}

TypeInfluences addQualifiersRound(const Decl &D,
                                  SmallVectorImpl<Reference> &Into) {
  Finder Visitor({&D}, Into, D.getASTContext());
  Visitor.examineQualifiersRound(D);
  return Visitor.Met;
}

TypeInfluences addReferences(Reference From, SmallVectorImpl<Reference> &Into,
                             const ASTContext &Context) {
  Finder Visitor(From, Into, Context);
  if (const auto *S = dyn_cast<const Stmt *>(From.Target))
    Visitor.examine(*S);
  else
    Visitor.examine(*cast<const Decl *>(From.Target));
  return Visitor.Met;
}

} // namespace fold
