#include "Checks/Fold/OtherSurroundings.h"
#include "AST/ChosenTypes.h"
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

UseContext useInEveryBuild(Site &Here) {
  const ASTContext &Context = Here.terms().context();
  Conditionals &Branches = Here.unit().directives().conditionals();
  const SourceLocation Use = Here.expression().getExprLoc();
  const Ancestors Consumer = Here.at().consumer();
  const bool IsCxx = Context.getLangOpts().CPlusPlus;
  UseContext Result = Here.use();
  ChosenTypes Choices(Branches, Use, Context);
  // In C, another build's callee may be a macro with `_Generic`.
  if (IsCxx ? !mayBeOtherConsumer(Consumer, Choices)
            : !Result.Callee || !Branches.choose(*Result.Callee, Use))
    return Result;
  const bool MayBind =
      Result.Callee || Consumer.as<CallExpr>() || Consumer.declaration();
  Result.Sees =
      std::min(Result.Sees, IsCxx && MayBind ? UseContext::TypeAndCategory
                                             : UseContext::TypeOnly);
  Result.ZeroMatters |= IsCxx && Result.Callee;
  return Result;
}

bool mayHaveUnseenNeighbours(Site &Here) {
  return Here.unit().directives().conditionals().unseenMacros().mayChange(
      fullExpressionAt(Here.at()).getSourceRange(), MacroEffect::Expression,
      Here.expression().getExprLoc());
}

bool needsCPlusPlus(const Printed &Text, Site &Here) {
  const auto IsTruthLiteral = [](const Occurrence &Place) {
    return Place.Value->is(Op::Constant) && Place.Value->Ty.isBool();
  };
  const FileID File =
      Here.unit().sources().getFileID(Here.expression().getExprLoc());
  return Here.terms().context().getLangOpts().CPlusPlus &&
         Text.Form->find(IsTruthLiteral) &&
         !Here.root()->find(IsTruthLiteral) &&
         Here.unit().outlines().of(File).testsLanguage();
}

} // namespace fold
