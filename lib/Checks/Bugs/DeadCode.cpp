#include "Checks/Bugs/DeadCode.h"
#include "AST/ConstantValue.h"
#include "AST/Guards.h"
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
  return If && endsInJump(If->getThen()) &&
         presentTruth(If->getCond(), Context) == true;
}

/// The label that \p Switch jumps to for \p Chosen, if any.
const SwitchCase *labelFor(const SwitchStmt &Switch, const Integer &Chosen,
                           const ASTContext &Context) {
  const auto ValueOf = [&](const Expr *E) {
    const std::optional<Scalar> Present = presentValueOf(*E, Context);
    return Present ? Present->asInteger() : Chosen;
  };
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case)
      Default = Label;
    else if (ValueOf(Case->getLHS()) <= Chosen &&
             Chosen <=
                 ValueOf(Case->getRHS() ? Case->getRHS() : Case->getLHS()))
      return Case;
  }
  return Default;
}

/// Whether \p At is a statement in a case that a constant `switch` passes over.
bool isSkippedCase(Ancestors At, const ASTContext &Context) {
  const auto *Body = At.parent().as<CompoundStmt>();
  const auto *Switch = At.parent().parent().as<SwitchStmt>();
  const std::optional<Scalar> Chosen =
      Body && Switch ? presentValueOf(*Switch->getCond(), Context)
                     : std::nullopt;
  if (!Chosen)
    return false;
  const SwitchCase *Entry = labelFor(*Switch, Chosen->asInteger(), Context);
  bool Runs = false;
  for (const Stmt *Next : Body->body()) {
    const Stmt *Labelled = Next;
    for (; isa<SwitchCase>(Labelled);
         Labelled = cast<SwitchCase>(Labelled)->getSubStmt())
      Runs |= Labelled == Entry;
    Runs |= isa<LabelStmt>(Labelled);
    if (Next == At.statement())
      break;
    Runs &= !endsInJump(Labelled);
  }
  return !Runs;
}

bool skipsChild(const Stmt &Parent, const Stmt &Child, CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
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
        Body.take_front(Ctx.indexOf(Child, Parent, Body)).take_back(Reach),
        [&](const Stmt *Earlier) { return alwaysLeaves(Earlier, Context); });
  }
  return isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(Parent);
}

} // namespace

bool isNeverEvaluated(Ancestors At, CheckContext &Ctx) {
  for (const Stmt *Child = At.statement(); !At.empty(); At = At.parent())
    if (const Stmt *Parent = At.parent().statement()) {
      if ((Child && skipsChild(*Parent, *Child, Ctx)) ||
          isSkippedCase(At, Ctx.context()))
        return true;
      Child = Parent;
    }
  return false;
}

} // namespace fold
