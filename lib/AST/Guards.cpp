#include "AST/Guards.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace fold {
namespace {

/// How far up and back the search goes. This keeps it linear in the size of a
/// function.
constexpr size_t MaxAncestors = 48;
constexpr size_t MaxStatements = 64;
constexpr size_t MaxGuards = 32;

void add(llvm::SmallVectorImpl<Guard> &Guards, const Expr *Condition,
         bool Holds) {
  llvm::SmallVector<Guard, 4> Pending = {{Condition, Holds}};
  for (size_t Count = 0; !Pending.empty() && Count < MaxGuards; ++Count) {
    const Guard Next = Pending.pop_back_val();
    if (!Next.Condition)
      continue;
    const Expr *Bare = Next.Condition->IgnoreParenImpCasts();
    const auto *Binary = dyn_cast<BinaryOperator>(Bare);
    const auto *Unary = dyn_cast<UnaryOperator>(Bare);
    if (Binary && Binary->getOpcode() == (Next.Holds ? BO_LAnd : BO_LOr))
      Pending.append(
          {{Binary->getLHS(), Next.Holds}, {Binary->getRHS(), Next.Holds}});
    else if (Unary && Unary->getOpcode() == UO_LNot)
      Pending.push_back({Unary->getSubExpr(), !Next.Holds});
    else
      Guards.push_back({Bare, Next.Holds});
  }
}

void addEarlyExits(llvm::SmallVectorImpl<Guard> &Guards,
                   const CompoundStmt &Block, const Stmt &Child) {
  const auto Body = llvm::ArrayRef(Block.body_begin(), Block.body_end())
                        .take_front(MaxStatements);
  for (const Stmt *Earlier :
       llvm::reverse(Body.take_front(llvm::find(Body, &Child) - Body.begin())))
    if (const auto *If = dyn_cast<IfStmt>(Earlier);
        If && endsInJump(If->getThen()))
      add(Guards, If->getCond(), false);
}

void addTestOf(llvm::SmallVectorImpl<Guard> &Guards, const Stmt &Parent,
               const Stmt &Child) {
  if (const auto *If = dyn_cast<IfStmt>(&Parent)) {
    if (&Child == If->getThen() || &Child == If->getElse())
      add(Guards, If->getCond(), &Child == If->getThen());
  } else if (const auto *While = dyn_cast<WhileStmt>(&Parent)) {
    if (&Child == While->getBody())
      add(Guards, While->getCond(), true);
  } else if (const auto *For = dyn_cast<ForStmt>(&Parent)) {
    if (&Child == For->getBody())
      add(Guards, For->getCond(), true);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&Parent)) {
    if (&Child != Choice->getCond())
      add(Guards, Choice->getCond(), &Child == Choice->getTrueExpr());
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(&Parent)) {
    if (Binary->isLogicalOp() && &Child == Binary->getRHS())
      add(Guards, Binary->getLHS(), Binary->getOpcode() == BO_LAnd);
  } else if (const auto *Block = dyn_cast<CompoundStmt>(&Parent)) {
    addEarlyExits(Guards, *Block, Child);
  }
}

} // namespace

bool endsInJump(const Stmt *S) {
  if (const auto *Block = dyn_cast_if_present<CompoundStmt>(S))
    S = Block->body_back();
  return llvm::isa_and_present<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(
      S);
}

llvm::SmallVector<Guard> guardsOf(Ancestors At) {
  llvm::SmallVector<Guard> Guards;
  const Stmt *Child = At.statement();
  for (size_t Count = 0; Child && !At.empty() && Count < MaxAncestors &&
                         Guards.size() < MaxGuards;
       ++Count) {
    At = At.parent();
    if (const Stmt *Parent = At.statement()) {
      addTestOf(Guards, *Parent, *Child);
      Child = Parent;
    }
  }
  return Guards;
}

bool isTested(Ancestors At) {
  const Ancestors Wrapped = At.withWrappers();
  const Stmt *Own = Wrapped.statement();
  const Ancestors Parent = Wrapped.parent();
  if (const auto *Unary = Parent.as<UnaryOperator>())
    return Unary->getOpcode() == UO_LNot;
  if (const auto *Binary = Parent.as<BinaryOperator>())
    return Binary->isLogicalOp();
  const auto Tests = [Own](const auto *S) { return S && S->getCond() == Own; };
  return Tests(Parent.as<IfStmt>()) || Tests(Parent.as<WhileStmt>()) ||
         Tests(Parent.as<ForStmt>()) || Tests(Parent.as<DoStmt>()) ||
         Tests(Parent.as<ConditionalOperator>());
}

} // namespace fold
