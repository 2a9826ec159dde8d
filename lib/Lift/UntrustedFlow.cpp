#include "Lift/UntrustedFlow.h"
#include "AST/Operators.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/Builtins.h"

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
  const FunctionDecl *Callee = calleeOf(S);
  return isa<ReturnStmt, GotoStmt, IndirectGotoStmt, BreakStmt, ContinueStmt,
             CXXThrowExpr, ObjCAtThrowStmt>(S) ||
         (Callee && Callee->isNoReturn());
}

bool hasExit(const Stmt *S) { return S && anyBelow(*S, isExit); }

/// Whether the graph shows the operands of \p S as always evaluated, although
/// they never are, or only in some builds or instantiations.
bool mayNotRunOperands(const Stmt &S, const ASTContext &Context) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&S))
    return Operator->isTypeDependent() &&
           llvm::is_contained({OO_AmpAmp, OO_PipePipe},
                              Operator->getOperator());
  const auto *Call = dyn_cast<CallExpr>(&S);
  return isa<ChooseExpr, GenericSelectionExpr, CXXFoldExpr, PackExpansionExpr,
             CXXNoexceptExpr, CXXTypeidExpr>(S) ||
         (Call && Call->isUnevaluatedBuiltinCall(Context));
}

bool mayEstablishFact(const Stmt &S) {
  return anyBelow(S, [](const Stmt &Part) {
    const FunctionDecl *Callee = calleeOf(Part);
    return isExit(Part) || isa<StmtExpr>(Part) ||
           (Callee && Callee->getBuiltinID() == Builtin::BI__builtin_assume);
  });
}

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

} // namespace

bool hidesCode(const Stmt &S, const ASTContext &Context) {
  if (isa<ImplicitCastExpr, DeclRefExpr, BinaryOperator, IntegerLiteral,
          MemberExpr, ParenExpr>(S))
    return false;
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    return llvm::any_of(Declarations->decls(), [&](const Decl *D) {
      return hasEffects(typeWrittenIn(*D), Context);
    });
  const FunctionDecl *Callee = calleeOf(S);
  return isa<OMPExecutableDirective, SEHTryStmt, ObjCAtTryStmt,
             CoroutineBodyStmt, RecoveryExpr, CapturedStmt>(S) ||
         (Callee && Callee->hasAttr<ReturnsTwiceAttr>()) ||
         hasEffects(typeWrittenIn(S), Context) ||
         (mayNotRunOperands(S, Context) && mayEstablishFact(S)) ||
         onlySeemsToExit(S, Context);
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
