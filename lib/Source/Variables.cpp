#include "Source/Variables.h"
#include "Source/Text.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Clang's CFG builder recurses over the statements.
constexpr unsigned MaxDepth = 1024;

const VarDecl *variableNamedBy(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParens());
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

bool isCandidate(const VarDecl &V, const Decl &Function) {
  const QualType T = V.getType();
  return V.hasLocalStorage() && !V.isInitCapture() &&
         V.getDeclContext() == dyn_cast<DeclContext>(&Function) &&
         T->isIntegerType() && !T.isVolatileQualified() && !V.hasAttrs();
}

/// Skipped text could guard, write or take the address of any variable.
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

/// Where the token stands that makes \p S leave its block, if it does.
SourceLocation exitOf(const Stmt &S) {
  if (isa<ReturnStmt, GotoStmt, IndirectGotoStmt, BreakStmt, ContinueStmt,
          CXXThrowExpr>(S))
    return S.getBeginLoc();
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->isNoReturn() ? Call->getBeginLoc()
                                        : SourceLocation();
}

/// Whether a macro decides if the children of \p S run.
bool isBranchInMacro(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isLogicalOp() && Binary->getOperatorLoc().isMacroID();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&S))
    return Choice->getQuestionLoc().isMacroID();
  return isa<IfStmt, SwitchStmt, ForStmt, WhileStmt>(S) &&
         S.getBeginLoc().isMacroID();
}

bool hasHiddenControlFlow(const Stmt &S) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return isa<OMPExecutableDirective, SEHTryStmt, CoroutineBodyStmt,
             RecoveryExpr, CapturedStmt>(S) ||
         (Callee && Callee->hasAttr<ReturnsTwiceAttr>());
}

struct Visit {
  const Stmt *Node;
  unsigned Depth = 0;
  /// Nothing uses its value, and nothing is unsequenced with it.
  bool IsStatement = true;
  bool InExpression = false;
  bool UnderMacroBranch = false;
  /// If it is an lvalue, it is only loaded from.
  bool IsRead = false;
};

bool isReadPosition(const Visit &Parent, const Stmt &Child) {
  if (const auto *Load = dyn_cast<ImplicitCastExpr>(Parent.Node))
    return Load->getCastKind() == CK_LValueToRValue ||
           (Parent.IsRead && Load->getCastKind() == CK_NoOp);
  const auto *Binary = dyn_cast<BinaryOperator>(Parent.Node);
  return Parent.IsRead &&
         (isa<ParenExpr, ConditionalOperator>(Parent.Node) ||
          (Binary && Binary->isCommaOp() && Binary->getRHS() == &Child));
}

bool isStatementPosition(const Visit &Parent, const Stmt &Child) {
  const Stmt &S = *Parent.Node;
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Parent.IsStatement && Binary->isCommaOp();
  if (isa<ParenExpr, FullExpr>(S))
    return Parent.IsStatement;
  if (Parent.InExpression || isa<Expr>(S))
    return false;
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return &Child != If->getCond();
  if (const auto *For = dyn_cast<ForStmt>(&S))
    return &Child != For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return &Child == While->getBody();
  if (const auto *Do = dyn_cast<DoStmt>(&S))
    return &Child == Do->getBody();
  return isa<CompoundStmt, SwitchCase, LabelStmt, AttributedStmt>(S);
}

} // namespace

std::optional<Write> writeOf(const Stmt &S, const ASTContext &Context) {
  Write Result;
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S);
      Unary && Unary->isIncrementDecrementOp()) {
    Result = {variableNamedBy(Unary->getSubExpr()), nullptr,
              Unary->isIncrementOp() ? 1 : -1};
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(&S);
             Binary && Binary->isAssignmentOp()) {
    Result = {variableNamedBy(Binary->getLHS()),
              Binary->getOpcode() == BO_Assign ? Binary->getRHS() : nullptr};
    const auto *Stride =
        dyn_cast<IntegerLiteral>(Binary->getRHS()->IgnoreImpCasts());
    if (Stride && Stride->getLocation().isFileID() &&
        Context.hasSameType(Stride->getType(), Context.IntTy) &&
        (Binary->getOpcode() == BO_AddAssign ||
         Binary->getOpcode() == BO_SubAssign))
      Result.Direction = Binary->getOpcode() == BO_AddAssign ? 1 : -1;
  }
  if (!Result.Target || cast<Expr>(S).isTypeDependent())
    return std::nullopt;
  // Only where overflow is undefined does a counter never come round.
  const QualType T = Result.Target->getType();
  if (!T->isSignedIntegerType() || T->isBitIntType() ||
      Context.isPromotableIntegerType(T) ||
      Context.getLangOpts().isSignedOverflowDefined() ||
      cast<Expr>(S).getExprLoc().isMacroID())
    Result.Direction = 0;
  return Result;
}

Variables::Variables(const Decl &Function, const ASTContext &Context) {
  const Stmt *Body = Function.getBody();
  if (!Body || hasConditionalText(*Body, Context))
    return;
  const auto UsageOf = [&](const VarDecl *V) {
    return V && isCandidate(*V, Function) ? &ByVariable[V] : nullptr;
  };
  llvm::SmallVector<Visit, 32> Pending = {{Body}};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Pending.push_back({.Node = Initializer->getInit(), .IsStatement = false});

  while (!Pending.empty()) {
    const Visit Next = Pending.pop_back_val();
    const Stmt &S = *Next.Node;
    // A macro that always leaves, like `FAIL()`, may do nothing in another
    // build.
    if (Next.Depth > MaxDepth || hasHiddenControlFlow(S) ||
        (!Next.UnderMacroBranch && exitOf(S).isMacroID())) {
      ByVariable.clear();
      return;
    }
    if (Usage *Named = isa<DeclRefExpr>(S)
                           ? UsageOf(variableNamedBy(cast<Expr>(&S)))
                           : nullptr) {
      ++Named->Reads;
      Named->Escapes |= !Next.IsRead;
    }
    if (const auto *Block = dyn_cast<BlockExpr>(&S))
      Pending.push_back({.Node = Block->getBody(),
                         .IsStatement = false,
                         .InExpression = true});
    if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&S);
        Opaque && Opaque->getSourceExpr())
      Pending.push_back({Opaque->getSourceExpr(), Next.Depth + 1, false, true,
                         Next.UnderMacroBranch});

    const std::optional<Write> Change =
        Next.IsStatement ? writeOf(S, Context) : std::nullopt;
    Usage *Written = Change ? UsageOf(Change->Target) : nullptr;
    if (Written) {
      Written->Rises |= Change->Direction > 0;
      Written->Falls |= Change->Direction < 0;
    }
    for (const Stmt *Child : llvm::drop_begin(S.children(), Written ? 1 : 0))
      if (Child)
        Pending.push_back({Child, Next.Depth + 1,
                           isStatementPosition(Next, *Child),
                           Next.InExpression || isa<Expr>(S),
                           Next.UnderMacroBranch || isBranchInMacro(S),
                           isReadPosition(Next, *Child)});
  }
}

const Variables::Usage *Variables::find(const Decl *D) const {
  const auto Entry = ByVariable.find(dyn_cast_if_present<VarDecl>(D));
  return Entry != ByVariable.end() && !Entry->second.Escapes ? &Entry->second
                                                             : nullptr;
}

} // namespace fold
