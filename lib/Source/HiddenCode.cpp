#include "Source/HiddenCode.h"
#include "Source/Leaf.h"
#include "Source/Text.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "clang/AST/StmtOpenMP.h"

using namespace clang;

namespace fold {
namespace {

const FunctionDecl *calleeOf(const Stmt &S) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  return Call ? Call->getDirectCallee() : nullptr;
}

bool isExit(const Stmt &S) {
  if (const auto *Loop = dyn_cast<ForStmt>(&S))
    return !Loop->getCond();
  const FunctionDecl *Callee = calleeOf(S);
  return isa<ReturnStmt, GotoStmt, IndirectGotoStmt, BreakStmt, ContinueStmt,
             CXXThrowExpr, ObjCAtThrowStmt>(S) ||
         (Callee && Callee->isNoReturn());
}

bool hasExit(const Stmt *S) { return S && anyBelow(*S, isExit); }

bool hasDefault(const SwitchStmt &Switch) {
  const SwitchCase *Case = Switch.getSwitchCaseList();
  while (Case && !isa<DefaultStmt>(Case))
    Case = Case->getNextSwitchCase();
  return Case != nullptr;
}

/// `(char (*)[n++])p` increments `n`, but no child of the cast says so.
bool hasEffects(const TypeSourceInfo *Written, const ASTContext &Context) {
  if (!Written || !Written->getType()->isVariablyModifiedType())
    return false;
  for (TypeLoc Part = Written->getTypeLoc(); Part;
       Part = Part.getNextTypeLoc()) {
    const Expr *Operand = nullptr;
    if (const auto Array = Part.getAs<ArrayTypeLoc>())
      Operand = Array.getSizeExpr();
    if (const auto Of = Part.getAs<TypeOfExprTypeLoc>())
      Operand = Of.getUnderlyingExpr();
    if (const auto Of = Part.getAs<TypeOfTypeLoc>())
      return hasEffects(Of.getUnmodifiedTInfo(), Context);
    if (Operand && Operand->HasSideEffects(Context))
      return true;
  }
  return false;
}

const TypeSourceInfo *typeWrittenIn(const Decl &D) {
  if (const auto *Name = dyn_cast<TypedefNameDecl>(&D))
    return Name->getTypeSourceInfo();
  const auto *Declarator = dyn_cast<DeclaratorDecl>(&D);
  return Declarator ? Declarator->getTypeSourceInfo() : nullptr;
}

const TypeSourceInfo *typeWrittenIn(const Stmt &S) {
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&S))
    return Cast->getTypeInfoAsWritten();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&S))
    return Literal->getTypeSourceInfo();
  if (const auto *Argument = dyn_cast<VAArgExpr>(&S))
    return Argument->getWrittenTypeInfo();
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&S);
  return Size && Size->isArgumentType() ? Size->getArgumentTypeInfo() : nullptr;
}

} // namespace

bool hasConditionalText(const Stmt &Body, const ASTContext &Context) {
  const std::optional<Extent> Whole = extentOf(Body.getSourceRange(), Context);
  if (!Whole)
    return true;
  StringRef Rest = textOf(*Whole, Context);
  for (size_t At = Rest.find('#'); At != StringRef::npos; At = Rest.find('#')) {
    Rest = Rest.drop_front(At + 1).ltrim();
    if (Rest.starts_with("if") || Rest.starts_with("el") ||
        Rest.starts_with("endif") || Rest.starts_with("include"))
      return true;
  }
  return false;
}

bool hidesCode(const Stmt &S, const ASTContext &Context) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    return llvm::any_of(Declarations->decls(), [&](const Decl *D) {
      return hasEffects(typeWrittenIn(*D), Context);
    });
  const FunctionDecl *Callee = calleeOf(S);
  return isa<OMPExecutableDirective, SEHTryStmt, ObjCAtTryStmt,
             CoroutineBodyStmt, RecoveryExpr, CapturedStmt>(S) ||
         (Callee && Callee->hasAttr<ReturnsTwiceAttr>()) ||
         hasEffects(typeWrittenIn(S), Context);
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
  return !Switch || !hasDefault(*Switch);
}

} // namespace fold
