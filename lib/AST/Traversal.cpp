#include "AST/Traversal.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {
namespace {

/// Whether \p Written is a literal or a local variable. No check looks at
/// these, and skipping them saves half of all visits.
bool isPlainLeaf(const Stmt &Written) {
  const auto *Load = dyn_cast<ImplicitCastExpr>(&Written);
  const Stmt &S = Load ? *Load->getSubExpr() : Written;
  const auto *Name = dyn_cast<DeclRefExpr>(&S);
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Variable ? Variable->isLocalVarDeclOrParm()
                  : isa<IntegerLiteral, FloatingLiteral, StringLiteral,
                        CharacterLiteral>(S);
}

// NOLINTBEGIN(readability-identifier-naming): RecursiveASTVisitor names these.
class Walker : public RecursiveASTVisitor<Walker> {
  using Base = RecursiveASTVisitor<Walker>;

public:
  Walker(const SourceManager &Sources, ExpressionCallback Visit,
         FunctionCallback Leave)
      : Sources(Sources), Visit(Visit), Leave(Leave) {}

  void run(llvm::ArrayRef<Decl *> Roots) {
    for (Decl *Root : Roots)
      TraverseDecl(Root);
    IsInstantiated = true;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Index = 0; Index < Instantiations.size(); ++Index)
      TraverseDecl(Instantiations[Index]);
  }

  bool shouldWalkTypesOfTypeLocs() const { return false; }

  bool TraverseDecl(Decl *D) {
    if (!D || D->isInvalidDecl() ||
        (D->getDeclContext() &&
         D->getLexicalDeclContext()->getRedeclContext()->isFileContext() &&
         isInSystemHeader(*D)))
      return true;
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D);
        Class &&
        Class->getSpecializationKind() == TSK_ExplicitInstantiationDefinition)
      for (CXXMethodDecl *Method : Class->methods())
        queueInstantiation(Method);
    if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D))
      for (FunctionDecl *Instance : Template->specializations())
        if (Instance->getTemplateSpecializationKind() ==
            TSK_ExplicitInstantiationDefinition)
          queueInstantiation(Instance);
    traverseBelow({.Declaration = D}, [&] { return Base::TraverseDecl(D); });
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function && !IsInstantiated && Function->doesThisDeclarationHaveABody())
      Leave(*Function);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *Initializer) {
    return traverseBelow({.Declaration = Initializer->getAnyMember()}, [&] {
      return Base::TraverseConstructorInitializer(Initializer);
    });
  }

  // LLVM 22 passes one more argument than LLVM 19.
  template <typename... More>
  bool TraverseTypeLoc(TypeLoc Spelled, More... Rest) {
    return traverseBelow(
        {}, [&] { return Base::TraverseTypeLoc(Spelled, Rest...); });
  }
  template <typename... More> bool TraverseType(QualType T, More... Rest) {
    return true;
  }
  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Argument) {
    return traverseBelow(
        {}, [&] { return Base::TraverseTemplateArgumentLoc(Argument); });
  }
  bool TraverseAttr(Attr *Attribute) {
    return traverseBelow({}, [&] { return Base::TraverseAttr(Attribute); });
  }

  /// The commonest nodes have nothing but their operands, and can do without
  /// the general dispatch.
  bool dataTraverseNode(Stmt *S, DataRecursionQueue *Queue) {
    const auto Add = [Queue](Stmt *Operand) {
      if (!isPlainLeaf(*Operand))
        Queue->push_back({Operand, false});
    };
    if (auto *Binary = dyn_cast<BinaryOperator>(S)) {
      Add(Binary->getLHS());
      Add(Binary->getRHS());
    } else if (auto *Cast = dyn_cast<ImplicitCastExpr>(S)) {
      Add(Cast->getSubExpr());
    } else if (auto *Member = dyn_cast<MemberExpr>(S);
               Member && !Member->hasQualifier() &&
               isa<FieldDecl>(Member->getMemberDecl())) {
      Add(Member->getBase());
    } else if (isa<ParenExpr, UnaryOperator, ArraySubscriptExpr, CompoundStmt>(
                   S)) {
      for (Stmt *Child : S->children())
        Add(Child);
    } else {
      return Base::dataTraverseNode(S, Queue);
    }
    return true;
  }

  bool dataTraverseStmtPre(Stmt *S) {
    if (isPlainLeaf(*S))
      return false;
    if (auto *Name = dyn_cast<DeclRefExpr>(S)) {
      queueInstantiation(Name->getDecl());
      if (!Name->hasExplicitTemplateArgs() && !Name->hasQualifier())
        return false;
    } else if (const auto *Member = dyn_cast<MemberExpr>(S)) {
      queueInstantiation(Member->getMemberDecl());
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
      queueConstructed(*Construct->getConstructor());
    }
    Stack.push_back({.Statement = S});
    return true;
  }

  bool dataTraverseStmtPost(Stmt *S) {
    if (isa<BinaryOperator, UnaryOperator, ConditionalOperator,
            ExplicitCastExpr, CallExpr>(S))
      Visit(Ancestors(Stack), IsInstantiated);
    Stack.pop_back();
    return true;
  }

private:
  bool traverseBelow(Ancestor Parent, llvm::function_ref<bool()> Traverse) {
    Stack.push_back(Parent);
    const bool Result = Traverse();
    Stack.pop_back();
    return Result;
  }

  /// Declarations come in runs from one file, and looking a file up is slow.
  bool isInSystemHeader(const Decl &D) {
    const SourceLocation Where = D.getLocation();
    if (LastFile.isValid() && Sources.isInFileID(Where, LastFile))
      return LastIsSystem;
    const bool IsSystem = Sources.isInSystemHeader(Where);
    if (Where.isValid() && Where.isFileID()) {
      const FileID File = Sources.getFileID(Where);
      if (!Sources.getSLocEntry(File).getFile().hasLineDirectives())
        std::tie(LastFile, LastIsSystem) = std::pair(File, IsSystem);
    }
    return IsSystem;
  }

  void queueInstantiation(Decl *D) {
    Decl *Definition = nullptr;
    if (auto *Function = dyn_cast<FunctionDecl>(D);
        Function && Function->isTemplateInstantiation())
      Definition = Function->getDefinition();
    if (auto *Variable = dyn_cast<VarDecl>(D);
        Variable && !Variable->hasLocalStorage() &&
        isTemplateInstantiation(Variable->getTemplateSpecializationKind()))
      Definition = Variable->getInitializingDeclaration();
    if (Definition && !Definition->isTemplated() &&
        !isInSystemHeader(*Definition))
      Instantiations.insert(Definition);
  }

  /// Making an object also instantiates what is called without being named.
  void queueConstructed(CXXConstructorDecl &Constructor) {
    if (!isTemplateInstantiation(
            Constructor.getParent()->getTemplateSpecializationKind())) {
      queueInstantiation(&Constructor);
    } else if (!isInSystemHeader(*Constructor.getParent())) {
      for (CXXMethodDecl *Method : Constructor.getParent()->methods())
        if (Method->isVirtual())
          queueInstantiation(Method);
      queueInstantiation(&Constructor);
    }
  }

  const SourceManager &Sources;
  ExpressionCallback Visit;
  FunctionCallback Leave;
  llvm::SmallVector<Ancestor, 64> Stack;
  llvm::SetVector<Decl *> Instantiations;
  bool IsInstantiated = false;
  FileID LastFile;
  bool LastIsSystem = false;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

void forEachExpression(llvm::ArrayRef<Decl *> Roots, ASTContext &Context,
                       ExpressionCallback Visit, FunctionCallback Leave) {
  Walker(Context.getSourceManager(), Visit, Leave).run(Roots);
}

} // namespace fold
