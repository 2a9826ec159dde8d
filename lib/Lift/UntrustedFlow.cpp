#include "Lift/UntrustedFlow.h"
#include "AST/Operators.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

const FunctionDecl *calleeOf(const Stmt &S) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  return Call ? Call->getDirectCallee() : nullptr;
}

bool hasBreak(const Stmt &S) {
  return anyBelow(S, [](const Stmt &Part) { return isa<BreakStmt>(Part); });
}

bool isExit(const Stmt &S) {
  if (const auto *Loop = dyn_cast<ForStmt>(&S))
    return !Loop->getCond() && !hasBreak(S);
  return isa<ReturnStmt, GotoStmt, IndirectGotoStmt, BreakStmt, ContinueStmt,
             CXXThrowExpr>(S) ||
         callsNoReturn(S);
}

bool hasExit(const Stmt *S) { return S && anyBelow(*S, isExit); }

/// The graph ends at these calls, though they may return: an override need not
/// repeat `[[noreturn]]`, and another build may assume something else.
bool onlySeemsToExit(const Stmt &S, const ASTContext &Context) {
  const FunctionDecl *Callee = calleeOf(S);
  if (!Callee)
    return false;
  const auto &Call = cast<CallExpr>(S);
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  return (Method && Method->isVirtual() && Method->isNoReturn()) ||
         Callee->hasAttr<AnalyzerNoReturnAttr>() ||
         (Call.isBuiltinAssumeFalse(Context) &&
          !literalOf(*Call.getArg(0)->IgnoreParenImpCasts(), MacroView::Written,
                     Context.getSourceManager()));
}

bool hasDefault(const SwitchStmt &Switch) {
  const SwitchCase *Case = Switch.getSwitchCaseList();
  while (Case && !isa<DefaultStmt>(Case))
    Case = Case->getNextSwitchCase();
  return Case != nullptr;
}

/// `break outer;` came with LLVM 22, whose graph takes it for a plain `break`.
template <typename Jump> bool hasLabel(const Jump &S) {
  if constexpr (requires { S.hasLabelTarget(); })
    return S.hasLabelTarget();
  else
    return false;
}

bool isKnownDeclaration(const Decl &D, const ASTContext &Context) {
  return isa<VarDecl, TypedefNameDecl, TagDecl, FunctionDecl, StaticAssertDecl,
             UsingDecl, UsingDirectiveDecl, UsingEnumDecl, UsingShadowDecl,
             NamespaceAliasDecl, EmptyDecl>(D) &&
         !hasEffects(typeWrittenIn(D), Context);
}

bool isKnownStatement(const Stmt &S, const ASTContext &Context) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    return llvm::all_of(Declarations->decls(), [&](const Decl *D) {
      return isKnownDeclaration(*D, Context);
    });
  if (const auto *Break = dyn_cast<BreakStmt>(&S))
    return !hasLabel(*Break);
  if (const auto *Continue = dyn_cast<ContinueStmt>(&S))
    return !hasLabel(*Continue);
  if (const auto *Assembly = dyn_cast<GCCAsmStmt>(&S))
    return !Assembly->isAsmGoto();
  return isa<CompoundStmt, IfStmt, ReturnStmt, ForStmt, WhileStmt, DoStmt,
             SwitchStmt, SwitchCase, NullStmt, LabelStmt, GotoStmt,
             IndirectGotoStmt, AttributedStmt, CXXForRangeStmt, CXXTryStmt,
             CXXCatchStmt>(S);
}

bool isKnownExpressionOfC(const Expr &E) {
  return isa<DeclRefExpr, CastExpr, IntegerLiteral, MemberExpr, ParenExpr,
             UnaryOperator, ArraySubscriptExpr, FloatingLiteral,
             CharacterLiteral, StringLiteral, ImaginaryLiteral, PredefinedExpr,
             UnaryExprOrTypeTraitExpr, OffsetOfExpr, FullExpr,
             CompoundLiteralExpr, ImplicitValueInitExpr, DesignatedInitExpr,
             StmtExpr, VAArgExpr, AddrLabelExpr, GenericSelectionExpr,
             ChooseExpr, TypeTraitExpr, AtomicExpr, OpaqueValueExpr,
             PseudoObjectExpr, MSPropertyRefExpr, ExtVectorElementExpr,
             MatrixSubscriptExpr, ShuffleVectorExpr, ConvertVectorExpr,
             AsTypeExpr, SourceLocExpr, GNUNullExpr, BlockExpr>(E);
}

bool isKnownExpressionOfCxx(const Expr &E) {
  return isa<CXXThisExpr, CXXBoolLiteralExpr, CXXNullPtrLiteralExpr,
             CXXConstructExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr,
             CXXDefaultArgExpr, CXXDefaultInitExpr, CXXScalarValueInitExpr,
             CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, CXXTypeidExpr,
             CXXNoexceptExpr, CXXStdInitializerListExpr, CXXParenListInitExpr,
             CXXInheritedCtorInitExpr, CXXPseudoDestructorExpr,
             CXXRewrittenBinaryOperator, LambdaExpr, ArrayInitLoopExpr,
             ArrayInitIndexExpr, SubstNonTypeTemplateParmExpr, OverloadExpr,
             CXXDependentScopeMemberExpr, DependentScopeDeclRefExpr,
             CXXUnresolvedConstructExpr, ParenListExpr, PackExpansionExpr,
             CXXFoldExpr, SizeOfPackExpr, ConceptSpecializationExpr>(E);
}

bool isAutomaticVariable(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable && Variable->hasLocalStorage() &&
         !Variable->getType()->isVariablyModifiedType();
}

bool isSequencedOperand(const Stmt &Child, const Expr &Parent) {
  // An instantiation may overload a dependent operator.
  if (Parent.isTypeDependent())
    return isa<ParenExpr, FullExpr>(Parent);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Parent))
    return Binary->isCommaOp() || Binary->isLogicalOp() ||
           (Binary->getOpcode() == BO_Assign && &Child == Binary->getRHS() &&
            isa<DeclRefExpr>(Binary->getLHS()));
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Parent))
    return Unary->getOpcode() == UO_Extension || Unary->getOpcode() == UO_LNot;
  return isa<ParenExpr, CastExpr, ExprWithCleanups, ConditionalOperator,
             StmtExpr>(Parent);
}

} // namespace

bool callsNoReturn(const Stmt &S) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  if (!Call)
    return false;
  const FunctionDecl *Callee = Call->getDirectCallee();
  const QualType Pointee = Call->getCallee()->getType()->getPointeeType();
  const auto *Signature =
      Pointee.isNull() ? nullptr : Pointee->getAs<FunctionType>();
  return (Callee && Callee->isNoReturn()) ||
         (Signature && Signature->getNoReturnAttr());
}

bool isKnownSyntax(const Stmt &S, const ASTContext &Context) {
  const auto *E = dyn_cast<Expr>(&S);
  if (!E)
    return isKnownStatement(S, Context);
  // On vectors, `&&`, `||` and `?:` evaluate all their operands.
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return !Binary->isLogicalOp() || !E->getType()->isVectorType();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
    return !Choice->getCond()->getType()->isVectorType();
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return !repeatsElement(*List);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E);
      Construct && Construct->getConstructor()->isNoReturn())
    return false;
  if (const CXXRecordDecl *Class =
          E->getType().isNull()
              ? nullptr
              : E->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
      Class && Class->hasDefinition() && Class->isAnyDestructorNoReturn())
    return false;
  if (isa<CallExpr>(E)) {
    const FunctionDecl *Callee = calleeOf(S);
    return !(Callee && Callee->hasAttr<ReturnsTwiceAttr>()) &&
           !onlySeemsToExit(S, Context);
  }
  return (isKnownExpressionOfC(*E) || isKnownExpressionOfCxx(*E)) &&
         !hasEffects(typeWrittenIn(S), Context);
}

bool shapesFlow(const Stmt &S) {
  const FunctionDecl *Callee = calleeOf(S);
  return isExit(S) || isa<AttributedStmt, LabelStmt, WhileStmt, ForStmt>(S) ||
         (Callee && (Callee->getBuiltinID() == Builtin::BI__builtin_assume ||
                     Callee->getBuiltinID() == Builtin::BI__assume));
}

bool runsAsInGraph(const Stmt &Child, const Stmt &Parent) {
  if (const auto *E = dyn_cast<Expr>(&Parent))
    return isSequencedOperand(Child, *E);
  // The initialiser of a static variable runs only once.
  if (const auto *Declarations = dyn_cast<DeclStmt>(&Parent))
    return llvm::all_of(Declarations->decls(), isAutomaticVariable);
  // Compilers disagree on which loop a `break` in a loop's header leaves.
  if (const auto *For = dyn_cast<ForStmt>(&Parent))
    return &Child == For->getBody();
  if (const auto *While = dyn_cast<WhileStmt>(&Parent))
    return &Child == While->getBody();
  if (const auto *Do = dyn_cast<DoStmt>(&Parent))
    return &Child == Do->getBody();
  if (const auto *Range = dyn_cast<CXXForRangeStmt>(&Parent))
    return &Child == Range->getBody();
  if (const auto *Switch = dyn_cast<SwitchStmt>(&Parent))
    return &Child == Switch->getBody();
  return isa<CompoundStmt, IfStmt, ReturnStmt, SwitchCase, LabelStmt,
             AttributedStmt, CXXTryStmt, CXXCatchStmt>(Parent);
}

bool isExitInMacro(const Stmt &S) {
  return isExit(S) && S.getBeginLoc().isMacroID();
}

bool isBypassInMacro(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isLogicalOp() && Binary->getOperatorLoc().isMacroID();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&S))
    return Choice->getQuestionLoc().isMacroID() &&
           !(hasExit(Choice->getTrueExpr()) && hasExit(Choice->getFalseExpr()));
  if (!isa<IfStmt, SwitchStmt, ForStmt, WhileStmt>(S) ||
      !S.getBeginLoc().isMacroID())
    return false;
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return !(hasExit(If->getElse()) && hasExit(If->getThen()));
  const auto *Switch = dyn_cast<SwitchStmt>(&S);
  return !Switch || !hasDefault(*Switch) || hasBreak(S);
}

} // namespace fold
