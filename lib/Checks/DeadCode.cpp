#include "Checks/DeadCode.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"

using namespace clang;

namespace fold {
namespace {

std::optional<bool> presentTruth(const Expr *Condition,
                                 const ASTContext &Context) {
  bool Result = false;
  if (!Condition || Condition->isValueDependent() ||
      !Condition->EvaluateAsBooleanCondition(Result, Context))
    return std::nullopt;
  return Result;
}

bool alwaysLeaves(const Stmt *S, const ASTContext &Context) {
  const auto *If = dyn_cast<IfStmt>(S);
  const Stmt *Last = If ? If->getThen() : nullptr;
  if (const auto *Block = dyn_cast_if_present<CompoundStmt>(Last))
    Last = Block->body_back();
  return llvm::isa_and_present<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(
             Last) &&
         presentTruth(If->getCond(), Context) == true;
}

bool skipsChild(const Stmt &Parent, const Stmt &Child, UnitState &U) {
  const ASTContext &Context = U.context();
  if (const auto *If = dyn_cast<IfStmt>(&Parent))
    return (&Child == If->getThen() || &Child == If->getElse()) &&
           presentTruth(If->getCond(), Context) == (&Child == If->getElse());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Parent))
    return &Child != Choice->getCond() &&
           presentTruth(Choice->getCond(), Context) ==
               (&Child == Choice->getFalseExpr());
  if (const auto *Choice = dyn_cast<BinaryConditionalOperator>(&Parent))
    return &Child == Choice->getFalseExpr() &&
           presentTruth(Choice->getCommon(), Context) == true;
  if (const auto *Choice = dyn_cast<ChooseExpr>(&Parent))
    return !Choice->isConditionDependent() && &Child != Choice->getCond() &&
           &Child != Choice->getChosenSubExpr();
  if (const auto *Choice = dyn_cast<GenericSelectionExpr>(&Parent))
    return !Choice->isResultDependent() && &Child != Choice->getResultExpr();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Parent))
    return Binary->isLogicalOp() && &Child == Binary->getRHS() &&
           presentTruth(Binary->getLHS(), Context) ==
               (Binary->getOpcode() == BO_LOr);
  if (const auto *Block = dyn_cast<CompoundStmt>(&Parent)) {
    constexpr size_t Reach = 16;
    const llvm::ArrayRef<Stmt *> Body(Block->body_begin(), Block->size());
    return llvm::any_of(
        Body.take_front(U.indexOf(Child, Parent, Body)).take_back(Reach),
        [&](const Stmt *Earlier) { return alwaysLeaves(Earlier, Context); });
  }
  // Which cases of a constant `switch` run is not worked out.
  if (const auto *Switch = dyn_cast<SwitchStmt>(&Parent))
    return &Child == Switch->getBody() &&
           presentTruth(Switch->getCond(), Context).has_value();
  return isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(Parent);
}

} // namespace

bool isNeverEvaluated(Path At, UnitState &U) {
  for (const Stmt *Child = At.statement(); !At.empty(); At = At.parent())
    if (const Stmt *Parent = At.parent().statement()) {
      if (Child && skipsChild(*Parent, *Child, U))
        return true;
      Child = Parent;
    }
  return false;
}

} // namespace fold
