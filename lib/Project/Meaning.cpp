#include "Project/Meaning.h"
#include "Compatibility.h"
#include "Project/CallEffects.h"
#include "Project/LocalPointers.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace fold {
namespace {

/// The place of \p S if it may leave some of its parts unevaluated.
SourceLocation conditionOf(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isLogicalOp() ? Binary->getOperatorLoc() : SourceLocation();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&S))
    return Choice->getQuestionLoc();
  if (const auto *Call = dyn_cast<CallExpr>(&S);
      Call && Call->getDirectCallee() &&
      Call->isUnevaluatedBuiltinCall(Call->getDirectCallee()->getASTContext()))
    return Call->getBeginLoc();
  return isa<IfStmt, SwitchStmt, WhileStmt, ForStmt, UnaryExprOrTypeTraitExpr,
             CXXNoexceptExpr, GenericSelectionExpr, ChooseExpr>(S)
             ? S.getBeginLoc()
             : SourceLocation();
}

bool isJump(const Stmt &S) {
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return Call->getDirectCallee() && Call->getDirectCallee()->isNoReturn();
  return isa<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt, CXXThrowExpr>(S);
}

bool isSpelledAlike(const Expr &A, const Expr &B, const ASTContext &Context) {
  if (A.getStmtClass() != B.getStmtClass() || A.getType() != B.getType())
    return false;
  llvm::FoldingSetNodeID First;
  llvm::FoldingSetNodeID Second;
  A.Profile(First, Context, /*Canonical=*/true);
  B.Profile(Second, Context, /*Canonical=*/true);
  return First == Second;
}

bool mentions(const Stmt *S, const Expr &Object, const ASTContext &Context) {
  const auto *E = dyn_cast_or_null<Expr>(S);
  return E && (isSpelledAlike(*E, Object, Context) ||
               llvm::any_of(E->children(), [&](const Stmt *Child) {
                 return mentions(Child, Object, Context);
               }));
}

/// Whether \p Write computes its target's new value from the old one.
bool isUpdate(const Stmt &Write, const Expr &Target,
              const ASTContext &Context) {
  const auto *Assignment = dyn_cast<BinaryOperator>(&Write);
  return Assignment && !Target.getType().isVolatileQualified() &&
         (Assignment->isCompoundAssignmentOp() ||
          mentions(Assignment->getRHS(), Target, Context));
}

/// Whether the compiler made \p D from a template.
bool isInstantiated(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->isTemplateInstantiation();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&D))
    return isTemplateInstantiation(Class->getTemplateSpecializationKind());
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    return isTemplateInstantiation(Variable->getTemplateSpecializationKind());
  return false;
}

/// Overload resolution declares many instantiations that nothing uses.
bool isDefinition(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->doesThisDeclarationHaveABody();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&D))
    return Class->isCompleteDefinition();
  return cast<VarDecl>(D).hasInit();
}

/// Expressions inside types are not visited: what they come to shows in the
/// type. The recursion is as deep as the parser's was.
class Describer {
public:
  Describer(ASTContext &Context, llvm::UniqueStringSaver &Texts)
      : Context(Context), Sources(Context.getSourceManager()), Texts(Texts),
        Policy(Context.getPrintingPolicy()) {
    Policy.AnonymousTagLocations = false;
    printCanonicalTypes(Policy);
  }

  void visit(const Decl *D) {
    if (!D || D->isImplicit() ||
        (D->getLocation().isValid() &&
         Sources.isInSystemHeader(D->getLocation())))
      return;
    if (!isInstantiated(*D))
      return visitWritten(*D);
    if (!isDefinition(*D) || !Visited.insert(D).second)
      return;
    const llvm::SaveAndRestore Outer(Instance,
                                     Texts.save(nameOf(cast<NamedDecl>(*D))));
    Result.Instances.insert(Instance);
    add(D->getLocation(), "the instantiation " + Instance);
    visitWritten(*D);
  }

  Meaning Result;

private:
  void visitWritten(const Decl &D) {
    const bool IsOutermost = !InDefinition && isa<DeclaratorDecl>(D);
    if (IsOutermost && Instance.empty())
      Result.Definitions.push_back(D.getSourceRange());
    const llvm::SaveAndRestore Inside(InDefinition,
                                      InDefinition || IsOutermost);
    describe(D);
    if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(&D)) {
      visit(Template->getTemplatedDecl());
      visitInstances<FunctionTemplateDecl>(D);
      visitInstances<ClassTemplateDecl>(D);
      visitInstances<VarTemplateDecl>(D);
    } else if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
      visit(Friend->getFriendDecl());
    } else if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
      visitFunction(*Function);
    } else if (const auto *Variable = dyn_cast<VarDecl>(&D)) {
      Pointers.note(Variable, Variable->getInit());
      visit(Variable->getInit());
    } else if (const auto *Field = dyn_cast<FieldDecl>(&D)) {
      // In an instantiation, the initialiser exists only if something uses it.
      if (Instance.empty())
        visit(Field->getInClassInitializer());
    } else if (D.hasBody()) {
      visit(D.getBody());
    } else if (const auto *Scope = dyn_cast<DeclContext>(&D)) {
      for (const Decl *Member : Scope->decls())
        visit(Member);
    }
  }

  template <typename TemplateKind> void visitInstances(const Decl &D) {
    if (const auto *Template = dyn_cast<TemplateKind>(&D))
      for (const Decl *Specialization : Template->specializations())
        if (isInstantiated(*Specialization))
          visit(Specialization);
  }

  void visitFunction(const FunctionDecl &Function) {
    const llvm::SaveAndRestore Earlier(LastJump, SourceLocation());
    if (Instance.empty())
      for (const ParmVarDecl *Parameter : Function.parameters())
        visit(Parameter->getInit());
    if (!Function.doesThisDeclarationHaveABody())
      return;
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      for (const CXXCtorInitializer *Initializer : Constructor->inits())
        visit(Initializer->getInit());
    visit(Function.getBody());
  }

  void visit(const Stmt *S) {
    if (!S)
      return;
    if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
      for (const Decl *D : Declarations->decls())
        visit(D);
      return;
    }
    if (const auto *E = dyn_cast<Expr>(S); E && !E->isTypeDependent()) {
      describeChoice(*E);
      describeEffect(*E);
    }
    if (const auto *Block = dyn_cast<BlockExpr>(S))
      visit(Block->getBody());
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
      if (const Decl *Generic = Lambda->getDependentCallOperator())
        visitInstances<FunctionTemplateDecl>(*Generic);

    const SourceLocation Here = conditionOf(*S);
    const llvm::SaveAndRestore Outer(Condition,
                                     Here.isValid() ? Here : Condition);
    for (const Stmt *Child : S->children())
      visit(Child);
    if (isJump(*S))
      LastJump = S->getBeginLoc();
  }

  void describe(const Decl &D) {
    const SourceLocation Where = D.getLocation();
    if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
      add(Where, "the type " + nameOf(*Alias) + " for " +
                     textOf(Alias->getUnderlyingType()));
    const auto *Value = dyn_cast<ValueDecl>(&D);
    if (!Value)
      return;
    add(Where, "the declaration of " + identityOf(*Value));
    if (D.isTemplated())
      return;
    if (const auto *Constant = dyn_cast<EnumConstantDecl>(Value))
      add(Where, "the value " + toString(Constant->getInitVal(), 10) + " of " +
                     nameOf(*Constant));
    if (const auto *Variable = dyn_cast<VarDecl>(Value))
      if (Variable->hasGlobalStorage() && Variable->hasInit())
        add(Where, Twine(Variable->hasConstantInitialization() ? "a constant"
                                                               : "a dynamic") +
                       " initialisation of " + nameOf(*Variable));
  }

  void describeChoice(const Expr &E) {
    const ValueDecl *Chosen = nullptr;
    if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
      Chosen = Name->getDecl();
    else if (const auto *Member = dyn_cast<MemberExpr>(&E))
      Chosen = Member->getMemberDecl();
    else if (const auto *Construction = dyn_cast<CXXConstructExpr>(&E))
      if (!Construction->getConstructor()->isTrivial())
        Chosen = Construction->getConstructor();
    if (isa_and_nonnull<FunctionDecl, VarTemplateSpecializationDecl>(Chosen))
      add(E.getExprLoc(), "a use of " + identityOf(*Chosen));

    if (const auto *Generic = dyn_cast<GenericSelectionExpr>(&E))
      add(E.getExprLoc(),
          "choice " + Twine(Generic->getResultIndex() + 1) + " of a _Generic");
    if (isa<UnaryExprOrTypeTraitExpr>(E) && !E.isValueDependent())
      if (const auto Size = E.getIntegerConstantExpr(Context))
        add(E.getExprLoc(), "a size or alignment of " + toString(*Size, 10));
  }

  void describeEffect(const Expr &E) {
    if (const auto *Call = dyn_cast<CallExpr>(&E))
      describeCall(Call->getDirectCallee(), E);
    else if (const auto *Construction = dyn_cast<CXXConstructExpr>(&E))
      describeCall(Construction->getConstructor(), E);
    else if (isa<AtomicExpr, VAArgExpr, CXXNewExpr, CXXDeleteExpr,
                 CXXThrowExpr>(E))
      add(E.getExprLoc(), Twine("the effect of a ") + E.getStmtClassName(),
          Trait::Effect);
    else if (isVolatileRead(E))
      add(E.getExprLoc(), "a volatile read", Trait::Effect);
    else if (const Expr *Target = targetOfWrite(E))
      describeWrite(E, *Target->IgnoreParens());
  }

  void describeCall(const FunctionDecl *Callee, const Expr &Call) {
    if (!Callee)
      add(Call.getEndLoc(), "an indirect call", Trait::Effect);
    else if (Calls.mayHaveEffects(*Callee))
      add(Call.getExprLoc(), "a call of " + identityOf(*Callee), Trait::Effect);
    // A fix inside the callee may remove its last effect, but not this call.
    else if (!Callee->isTrivial())
      add(Call.getExprLoc(), "a call of " + identityOf(*Callee));
  }

  void describeWrite(const Expr &Write, const Expr &Target) {
    const auto *Name = dyn_cast<DeclRefExpr>(&Target);
    const StringRef InGeneral =
        Texts.save("a write to an object of type " + textOf(Target.getType()));
    add(Write.getExprLoc(),
        Name ? "a write to " + nameOf(*Name->getDecl()) : InGeneral.str(),
        isUpdate(Write, Target, Context) ? Trait::Update : Trait::Effect);
    Result.Traits.back().IsLocalWrite = isLocalObject(Target);
    Result.Traits.back().MayBeLocalWrite = Pointers.mayBeLocal(Target);
    Result.Traits.back().InGeneral = InGeneral;
    if (const auto *Assignment = dyn_cast<BinaryOperator>(&Write);
        Assignment && Name)
      Pointers.note(Name->getDecl(), Assignment->getRHS());
  }

  void add(SourceLocation Where, const Twine &What,
           Trait::Category Kind = Trait::Choice) {
    Result.Traits.push_back({.Kind = Kind,
                             .What = Texts.save(What),
                             .Instance = Instance,
                             .Where = Where,
                             .Condition = Condition,
                             .Jump = LastJump});
  }

  std::string nameOf(const NamedDecl &D) const {
    // A pasted name often holds `__LINE__`, which a fix is allowed to change.
    if (D.getLocation().isMacroID() &&
        Sources.isWrittenInScratchSpace(
            Sources.getSpellingLoc(D.getLocation())))
      return "a name that a macro makes";
    std::string Name;
    llvm::raw_string_ostream OS(Name);
    D.getNameForDiagnostic(OS, Policy, /*Qualified=*/true);
    return "'" + Name + "'";
  }

  StringRef identityOf(const ValueDecl &D) {
    StringRef &Text = Identities[&D];
    // A trivial copy and a trivial move do the same.
    const auto *Method = dyn_cast<CXXMethodDecl>(&D);
    if (Text.empty())
      Text = Method && Method->isTrivial()
                 ? Texts.save(nameOf(D))
                 : Texts.save(nameOf(D) + " with type " + textOf(D.getType()));
    return Text;
  }

  /// The text of some types quotes an expression, which a fix may edit. Only in
  /// the signature of a template does that matter: there it is in the symbol.
  StringRef textOf(QualType Written) {
    const QualType T = Written.getCanonicalType();
    if (T->isVariablyModifiedType())
      return "'variable-length array'";
    if (T->isDependentType() && !T->isFunctionType())
      return "'dependent'";
    StringRef &Text = Types[T.getAsOpaquePtr()];
    if (Text.empty())
      Text = Texts.save("'" + T.getAsString(Policy) + "'");
    return Text;
  }

  ASTContext &Context;
  const SourceManager &Sources;
  llvm::UniqueStringSaver &Texts;
  PrintingPolicy Policy;
  CallEffects Calls;
  LocalPointers Pointers;
  llvm::DenseMap<const Decl *, StringRef> Identities;
  llvm::DenseMap<void *, StringRef> Types;
  llvm::DenseSet<const Decl *> Visited;

  StringRef Instance;
  bool InDefinition = false;
  SourceLocation Condition;
  SourceLocation LastJump;
};

} // namespace

Meaning meaningOf(ASTContext &Context, llvm::UniqueStringSaver &Texts) {
  Describer Walk(Context, Texts);
  // What comes from a module cannot be edited, and would be dear to load.
  for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile())
      Walk.visit(D);
  return std::move(Walk.Result);
}

} // namespace fold
