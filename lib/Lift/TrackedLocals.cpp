#include "Lift/TrackedLocals.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Lift/UntrustedFlow.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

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

/// A node that is yet to be examined, and what its ancestors imply for it.
struct Visit {
  const Stmt *Node;
  unsigned Depth = 0;
  /// Nothing uses its value, and nothing is unsequenced with it.
  bool IsStatement = true;
  bool InExpression = false;
  /// It lies in a branch that a macro makes, so it does not always run.
  bool CanBeBypassed = false;
  /// If it is an lvalue, it is only loaded from.
  bool IsRead = false;
  /// The graph is right about when it runs.
  bool RunsAsInGraph = true;
  /// It lies in a lambda or a block, which has a graph of its own.
  bool InClosure = false;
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

bool isClosureBody(const Stmt &Child, const Stmt &Parent) {
  const auto *Lambda = dyn_cast<LambdaExpr>(&Parent);
  return isa<BlockExpr>(Parent) || (Lambda && &Child == Lambda->getBody());
}

/// Whether the graph may be believed about the node of \p At.
bool isTrusted(const Visit &At, const ASTContext &Context) {
  const Stmt &S = *At.Node;
  return At.InClosure ||
         (isKnownSyntax(S, Context) && (At.RunsAsInGraph || !shapesFlow(S)));
}

using Visits = llvm::SmallVector<Visit, 32>;

Visits rootsOf(const Decl &Function) {
  Visits Roots = {{Function.getBody()}};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Roots.push_back({.Node = Initializer->getInit(),
                       .IsStatement = false,
                       .RunsAsInGraph = false});
  return Roots;
}

void addChildren(const Visit &Parent, unsigned Skipped, Visits &Pending) {
  const Stmt &S = *Parent.Node;
  const bool CanBeBypassed = Parent.CanBeBypassed || isBypassInMacro(S);
  const auto Add = [&](const Stmt *Child) {
    if (Child)
      Pending.push_back(
          {.Node = Child,
           .Depth = Parent.Depth + 1,
           .IsStatement = isStatementPosition(Parent, *Child),
           .InExpression = Parent.InExpression || isa<Expr>(S),
           .CanBeBypassed = CanBeBypassed,
           .IsRead = isReadPosition(Parent, *Child),
           .RunsAsInGraph = Parent.RunsAsInGraph && runsAsInGraph(*Child, S),
           .InClosure = Parent.InClosure || isClosureBody(*Child, S)});
  };
  if (const auto *Block = dyn_cast<BlockExpr>(&S))
    Add(Block->getBody());
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&S))
    Add(Opaque->getSourceExpr());
  for (const Stmt *Child : llvm::drop_begin(S.children(), Skipped))
    Add(Child);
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
  // A counter moves in one direction only if it cannot wrap around.
  const QualType T = Result.Target->getType();
  if (!T->isSignedIntegerType() || T->isBitIntType() ||
      Context.isPromotableIntegerType(T) ||
      Context.getLangOpts().isSignedOverflowDefined() ||
      cast<Expr>(S).getExprLoc().isMacroID())
    Result.Direction = 0;
  return Result;
}

TrackedLocals::TrackedLocals(const Decl &Function, const ASTContext &Context,
                             Directives &Preprocessing, bool HasOtherBuilds) {
  // Skipped text could guard, write or take the address of any variable.
  if (!Function.getBody() ||
      (HasOtherBuilds && Preprocessing.chooseCodeIn(*Function.getBody())))
    return;
  // The bounds of array parameters are evaluated on entry, unseen by the graph.
  const auto HasEffects = [&Context](const ParmVarDecl *Parameter) {
    return hasEffects(typeWrittenIn(*Parameter), Context);
  };
  if (const auto *Named = dyn_cast<FunctionDecl>(&Function);
      Named && llvm::any_of(Named->parameters(), HasEffects))
    return;
  const auto UsageOf = [&](const VarDecl *V) {
    return V && isCandidate(*V, Function) ? &ByVariable[V] : nullptr;
  };
  llvm::SmallPtrSet<const Stmt *, 16> Seen;
  for (Visits Pending = rootsOf(Function); !Pending.empty();) {
    const Visit Next = Pending.pop_back_val();
    const Stmt &S = *Next.Node;
    if (mayShareOperands(S) && !Seen.insert(&S).second)
      continue;
    // The first operand of `a ?: b` is a child, and the source of a
    // placeholder.
    if (const auto *Choice = dyn_cast<BinaryConditionalOperator>(&S))
      Seen.insert(Choice->getOpaqueValue());
    IsTooDeep = Next.Depth > MaxFunctionDepth;
    HasMacroExit |= !Next.InClosure && !Next.CanBeBypassed && isExitInMacro(S);
    if (IsTooDeep || !isTrusted(Next, Context) ||
        (HasOtherBuilds && HasMacroExit)) {
      ByVariable.clear();
      return;
    }
    if (Usage *Named = isa<DeclRefExpr>(S)
                           ? UsageOf(variableNamedBy(cast<Expr>(&S)))
                           : nullptr) {
      ++Named->Reads;
      Named->Escapes |= !Next.IsRead;
    }
    const std::optional<Write> Change =
        Next.IsStatement ? writeOf(S, Context) : std::nullopt;
    Usage *Written = Change ? UsageOf(Change->Target) : nullptr;
    if (Written) {
      Written->Rises |= Change->Direction > 0;
      Written->Falls |= Change->Direction < 0;
    }
    addChildren(Next, /*Skipped=*/Written ? 1 : 0, Pending);
  }
}

const TrackedLocals::Usage *TrackedLocals::find(const Decl *D) const {
  const auto Entry = ByVariable.find(dyn_cast_if_present<VarDecl>(D));
  return Entry != ByVariable.end() && !Entry->second.Escapes ? &Entry->second
                                                             : nullptr;
}

} // namespace fold
