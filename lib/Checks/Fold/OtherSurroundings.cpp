#include "Checks/Fold/OtherSurroundings.h"
#include "AST/ChosenTypes.h"
#include "Edit/FitsContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {
namespace {

const Expr &fullExpressionAt(Ancestors At) {
  while (At.parent().as<Expr>())
    At = At.parent();
  return *At.as<Expr>();
}

/// Whether what takes a value in C++ may be a class, a reference or an overload
/// set in another build.
bool mayBeOtherConsumer(Ancestors Consumer, ChosenTypes &Choices) {
  if (Consumer.as<CallExpr>() || Consumer.as<CXXConstructExpr>())
    return Choices.mayCallOther(*Consumer.as<Expr>());
  if (const auto *Binary = Consumer.as<BinaryOperator>())
    return Binary->isAssignmentOp() && Choices.choiceBehind(*Binary->getLHS());
  if (const auto *Element = Consumer.as<ArraySubscriptExpr>())
    return Choices.choiceBehind(*Element->getBase());
  const auto *Destination = dyn_cast_if_present<ValueDecl>(
      Consumer.as<ReturnStmt>() ? Consumer.function() : Consumer.declaration());
  return Destination && Choices.choiceBehind(*Destination);
}

} // namespace

bool suitsOtherSurroundings(Term Result, const Printed &Text, Site &Here) {
  const ASTContext &Context = Here.terms().context();
  Conditionals &Branches = Here.unit().directives().conditionals();
  const SourceLocation Use = Here.expression().getExprLoc();
  if (Branches.unseenMacros().mayChange(
          fullExpressionAt(Here.at()).getSourceRange(), MacroEffect::Expression,
          Use))
    return false;

  // An edit that keeps all that any consumer could see needs no further look.
  const bool IsCxx = Context.getLangOpts().CPlusPlus;
  UseContext Wary = Here.use();
  const bool MayBind = Wary.Callee || Here.at().consumer().as<CallExpr>() ||
                       Here.at().consumer().declaration();
  // In C, another build's callee may be a macro with `_Generic`.
  Wary.Sees = std::min(Wary.Sees, IsCxx && MayBind ? UseContext::TypeAndCategory
                                                   : UseContext::TypeOnly);
  Wary.ZeroMatters |= IsCxx && Wary.Callee;
  if (isIndistinguishable(Wary, *Here.root(), Result, Text, Here.terms()))
    return true;
  if (!IsCxx)
    return !Wary.Callee || !Branches.choose(*Wary.Callee, Use);
  ChosenTypes Choices(Branches, Use, Context);
  return !mayBeOtherConsumer(Here.at().consumer(), Choices);
}

} // namespace fold
