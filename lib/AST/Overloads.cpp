#include "AST/Overloads.h"
#include "AST/Walk.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {
namespace {

OverloadSensitivity sensitivityOf(QualType Parameter,
                                  const CXXMethodDecl &Method) {
  if (isNumber(Parameter))
    return OverloadSensitivity::Nothing;
  // A copy constructor adds no conversion that the other constructors lack.
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  const bool Copies = Constructor && Constructor->isCopyOrMoveConstructor() &&
                      Parameter.getNonReferenceType()->getAsCXXRecordDecl() ==
                          Method.getParent();
  return Copies || (!Parameter->isReferenceType() && !Parameter->isRecordType())
             ? OverloadSensitivity::Zero
             : OverloadSensitivity::Anything;
}

/// The sensitivity of the overloads of \p Method in its own class.
OverloadSensitivity sensitivityOf(const CXXMethodDecl &Method, unsigned Index) {
  OverloadSensitivity Result = OverloadSensitivity::Nothing;
  for (const NamedDecl *Found :
       Method.getParent()->lookup(Method.getDeclName())) {
    const auto *Other = dyn_cast<CXXMethodDecl>(Found);
    if (!Other || Other->isExplicitObjectMemberFunction())
      return OverloadSensitivity::Anything;
    if (Index < Other->getNumParams())
      Result = std::max(
          Result, sensitivityOf(Other->getParamDecl(Index)->getType(), *Other));
  }
  return Result;
}

/// The class in which the name of the callee was looked up.
const CXXRecordDecl *classOfObject(const CallExpr &Call) {
  const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call);
  const Expr *Object = Member ? Member->getImplicitObjectArgument() : nullptr;
  if (isa<CXXOperatorCallExpr>(Call))
    Object = Call.getArg(0);
  if (!Object)
    return nullptr;
  const QualType T = Object->IgnoreParenImpCasts()->getType();
  return T->isPointerType() ? T->getPointeeCXXRecordDecl()
                            : T->getAsCXXRecordDecl();
}

bool hasDeductionGuides(const CXXRecordDecl &Class) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  if (!Instance)
    return false;
  ClassTemplateDecl *Template = Instance->getSpecializedTemplate();
  return llvm::any_of(
      Template->getDeclContext()->getRedeclContext()->lookup(
          Class.getASTContext().DeclarationNames.getCXXDeductionGuideName(
              Template)),
      [](const NamedDecl *Guide) { return !Guide->isImplicit(); });
}

/// Collects the namespaces that argument-dependent lookup searches, and perhaps
/// some more.
class AssociatedNamespaces {
public:
  void add(QualType T) {
    if (!T.isNull())
      Types.insert(T.getCanonicalType().getTypePtr());
  }

  ArrayRef<const DeclContext *> find() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Index = 0; Index < Types.size(); ++Index)
      expand(*Types[Index]);
    return Namespaces.getArrayRef();
  }

private:
  void addScopeOf(const Decl &D) {
    const DeclContext *Scope =
        D.getDeclContext()->getEnclosingNamespaceContext();
    while (Scope->isInlineNamespace())
      Scope = Scope->getParent()->getEnclosingNamespaceContext();
    Namespaces.insert(Scope);
  }

  void add(const TemplateArgument &Argument) {
    if (Argument.getKind() == TemplateArgument::Type)
      add(Argument.getAsType());
    if (Argument.getKind() == TemplateArgument::Pack)
      for (const TemplateArgument &Element : Argument.pack_elements())
        add(Element);
    if (Argument.getKind() == TemplateArgument::Template)
      if (const Decl *Template = Argument.getAsTemplate().getAsTemplateDecl())
        addScopeOf(*Template);
  }

  void addClass(const CXXRecordDecl &Class) {
    if (const auto *Instance =
            dyn_cast<ClassTemplateSpecializationDecl>(&Class))
      for (const TemplateArgument &Argument :
           Instance->getTemplateArgs().asArray())
        add(Argument);
    if (Class.hasDefinition())
      for (const CXXBaseSpecifier &Base : Class.getDefinition()->bases())
        add(Base.getType());
  }

  void expand(const clang::Type &T) {
    add(T.getPointeeType());
    if (const auto *Array = dyn_cast<ArrayType>(&T))
      add(Array->getElementType());
    if (const auto *Function = dyn_cast<FunctionProtoType>(&T)) {
      add(Function->getReturnType());
      for (const QualType Parameter : Function->param_types())
        add(Parameter);
    }
    const auto *Member = dyn_cast<MemberPointerType>(&T);
    const TagDecl *Tag =
        Member ? Member->getMostRecentCXXRecordDecl() : T.getAsTagDecl();
    if (Tag)
      addScopeOf(*Tag);
    if (const auto *Class = dyn_cast_if_present<CXXRecordDecl>(Tag))
      addClass(*Class);
  }

  llvm::SmallSetVector<const clang::Type *, 8> Types;
  llvm::SmallSetVector<const DeclContext *, 4> Namespaces;
};

/// \p E without the conversions that the source does not spell. Clang's own
/// function stops at a conversion with an explicit object parameter.
const Expr &asWritten(const Expr &E) {
  const Expr *Bare = E.IgnoreUnlessSpelledInSource();
  const auto *Call = dyn_cast<CallExpr>(Bare);
  const auto *Conversion = dyn_cast_if_present<CXXConversionDecl>(
      Call ? Call->getDirectCallee() : nullptr);
  return Conversion && Conversion->isExplicitObjectMemberFunction()
             ? *Call->getArg(0)->IgnoreUnlessSpelledInSource()
             : *Bare;
}

bool namesOverloads(const Expr *Argument) {
  const Expr *Bare = Argument->IgnoreParenImpCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Bare))
    Bare = Address->getSubExpr()->IgnoreParens();
  const auto *Name = dyn_cast<DeclRefExpr>(Bare);
  return Name && Name->hadMultipleCandidates();
}

/// Whether argument-dependent lookup may find a function other than the one
/// that \p Name denotes. Clang does not record that. Hidden friends are members
/// of the namespace too.
bool hasAssociatedOverload(const CallExpr &Call, const DeclRefExpr &Name) {
  const ValueDecl &Callee = *Name.getDecl();
  if (!Callee.getLangOpts().CPlusPlus || Name.hasQualifier() ||
      !isa<FunctionDecl>(Callee))
    return false;
  // What that lookup found has beaten whatever ordinary lookup did. Each of the
  // overloads that an argument names brings its own namespaces.
  if (Call.usesADL() || llvm::any_of(Call.arguments(), namesOverloads))
    return true;
  AssociatedNamespaces Associated;
  for (const Expr *Argument : Call.arguments()) {
    Associated.add(Argument->getType());
    Associated.add(asWritten(*Argument).getType());
  }
  return llvm::any_of(Associated.find(), [&](const DeclContext *Scope) {
    return llvm::any_of(Scope->lookup(Callee.getDeclName()),
                        [&](const NamedDecl *Found) {
                          const NamedDecl *Other = Found->getUnderlyingDecl();
                          return Other->isFunctionOrFunctionTemplate() &&
                                 !declaresSameEntity(Other, &Callee);
                        });
  });
}

/// Whether \p Found, an operator, has a parameter that could be \p Enum.
bool mayTakeEnumeration(const NamedDecl &Found, const EnumDecl &Enum) {
  const FunctionDecl *Operator = Found.getUnderlyingDecl()->getAsFunction();
  return Operator &&
         llvm::any_of(Operator->parameters(), [&](const ParmVarDecl *P) {
           const QualType T =
               P->getType().getNonReferenceType().getCanonicalType();
           return (T->isDependentType() &&
                   !T->getAs<TemplateSpecializationType>() &&
                   !T->isPointerType()) ||
                  declaresSameEntity(T->getAsTagDecl(), &Enum);
         });
}

/// An enumeration without a name can have operators through `decltype` or a
/// template. They are looked for in the namespaces round it.
bool hasOperators(const EnumDecl &Enum, const ASTContext &Context) {
  for (const DeclContext *Scope = Enum.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    if (!Scope->isFileContext())
      continue;
    for (unsigned Kind = OO_Plus; Kind <= OO_PipePipe; ++Kind)
      for (const NamedDecl *Found :
           Scope->lookup(Context.DeclarationNames.getCXXOperatorName(
               static_cast<OverloadedOperatorKind>(Kind))))
        if (!Context.getSourceManager().isInSystemHeader(
                Found->getLocation()) &&
            mayTakeEnumeration(*Found, Enum))
          return true;
  }
  return false;
}

/// Whether the user's code in \p Scope has an operator that may take \p Enum.
bool declaresOperator(const DeclContext &Scope, const EnumDecl &Enum) {
  return llvm::any_of(Scope.decls(), [&](const Decl *D) {
    if (!isa<NamespaceDecl, LinkageSpecDecl, ExportDecl, UsingDecl>(D)) {
      const FunctionDecl *Function = D->getAsFunction();
      return Function && Function->isOverloadedOperator() &&
             !isa<CXXMethodDecl>(Function) &&
             mayTakeEnumeration(*Function, Enum);
    }
    if (const auto *Using = dyn_cast<UsingDecl>(D))
      return Using->getDeclName().getCXXOverloadedOperator() != OO_None;
    return !Enum.getASTContext().getSourceManager().isInSystemHeader(
               D->getLocation()) &&
           declaresOperator(*cast<DeclContext>(D), Enum);
  });
}

} // namespace

bool isNumber(QualType T) {
  return !T->isEnumeralType() &&
         (T->isRealType() || T->isVectorType() || T->isMatrixType());
}

bool mayOverloadOperators(const Expr &Operand, const ASTContext &Context) {
  if (!Context.getLangOpts().CPlusPlus)
    return false;
  const TagDecl *Tag = asWritten(Operand).getType()->getAsTagDecl();
  return Tag && (isa<RecordDecl>(Tag) || Tag->hasNameForLinkage() ||
                 hasOperators(*cast<EnumDecl>(Tag), Context));
}

bool RestrictedEnumerations::contains(const EnumDecl &Enum) {
  const auto [Entry, IsNew] = Known.try_emplace(&Enum);
  if (IsNew)
    Entry->second = Enum.getLangOpts().CPlusPlus26 ||
                    (Enum.getLangOpts().CPlusPlus &&
                     declaresOperator(*Enum.getTranslationUnitDecl(), Enum));
  return Entry->second;
}

bool RestrictedEnumerations::anyUnnamedIn(const Expr &E) {
  return anyBelow(E, [&](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    const auto *Enum =
        Part && !Part->getType().isNull()
            ? dyn_cast_if_present<EnumDecl>(Part->getType()->getAsTagDecl())
            : nullptr;
    return Enum && !Enum->hasNameForLinkage() && contains(*Enum);
  });
}

SmallVector<const Expr *, 2> overloadableOperandsOf(const Stmt &S,
                                                    const ASTContext &Context) {
  SmallVector<const Expr *, 2> Result;
  const auto *Binary = dyn_cast<BinaryOperator>(&S);
  if (Binary ? Binary->getOpcode() != BO_Assign : isa<UnaryOperator>(S))
    for (const Stmt *Child : S.children())
      if (mayOverloadOperators(*cast<Expr>(Child), Context))
        Result.push_back(&asWritten(*cast<Expr>(Child)));
  return Result;
}

bool mayBeSeveralFunctions(const FunctionDecl &Function) {
  const auto WrittenType = [](const ParmVarDecl *Parameter) {
    return Parameter->getType().getUnqualifiedType();
  };
  return Function.getLangOpts().CPlusPlus && !Function.isExternC() &&
         !isa<CXXMethodDecl>(Function) &&
         llvm::any_of(Function.redecls(), [&](const FunctionDecl *Other) {
           return !std::ranges::equal(Function.parameters(),
                                      Other->parameters(), {}, WrittenType,
                                      WrittenType);
         });
}

bool isCalleeOverloaded(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
  while (const auto *Address = dyn_cast<UnaryOperator>(Callee))
    Callee = Address->getSubExpr()->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    return Name->hadMultipleCandidates() ||
           Name->getDecl()->hasAttr<OverloadableAttr>() ||
           (isa<FunctionDecl>(Name->getDecl()) &&
            mayBeSeveralFunctions(*cast<FunctionDecl>(Name->getDecl()))) ||
           hasAssociatedOverload(Call, *Name);
  // An object is called through one of its conversions to a function.
  if (const auto *Conversion = dyn_cast<CXXMemberCallExpr>(Callee))
    return isa_and_present<CXXConversionDecl>(Conversion->getMethodDecl());
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  return Member && Member->hadMultipleCandidates();
}

bool hasAllOverloadsInClass(const CallExpr &Call) {
  const auto *Method =
      dyn_cast_if_present<CXXMethodDecl>(Call.getDirectCallee());
  // Only these operators cannot be declared outside the class.
  return Method && classOfObject(Call) == Method->getParent() &&
         llvm::is_contained(
             {OO_None, OO_Equal, OO_Subscript, OO_Call, OO_Arrow},
             Method->getOverloadedOperator());
}

bool convertsArguments(const FunctionDecl &Callee) {
  if (Callee.getLangOpts().requiresStrictPrototypes())
    return true;
  return !Callee.isImplicit() &&
         llvm::all_of(Callee.redecls(), [](const FunctionDecl *Next) {
           return Next->hasWrittenPrototype();
         });
}

OverloadSensitivity sensitivityOf(const CallExpr &Call, unsigned Index) {
  // A derived class may add overloads to those that it takes from a base.
  const auto &Method = *cast<CXXMethodDecl>(Call.getDirectCallee());
  if (classOfObject(Call) != Method.getParent())
    return OverloadSensitivity::Anything;
  // An object can also be called through its conversion to a function.
  if (Method.getOverloadedOperator() == OO_Call &&
      !Method.getParent()->getVisibleConversionFunctions().empty())
    return OverloadSensitivity::Anything;
  return sensitivityOf(Method, Index);
}

OverloadSensitivity sensitivityOf(const CXXConstructExpr &Construct,
                                  unsigned Index) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  if (Constructor.isInheritingConstructor() ||
      hasDeductionGuides(*Constructor.getParent()))
    return OverloadSensitivity::Anything;
  // In braces, any argument can become an element of the first parameter.
  return std::max(sensitivityOf(Constructor, Index),
                  Construct.isListInitialization()
                      ? sensitivityOf(Constructor, 0)
                      : OverloadSensitivity::Nothing);
}

} // namespace fold
