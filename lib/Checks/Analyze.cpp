#include "Checks/Analyze.h"
#include "AST/MacroArguments.h"
#include "AST/Traversal.h"
#include "Checks/Check.h"

using namespace clang;

namespace fold {
namespace {

/// One of each implementation that Checks.def names.
std::vector<std::unique_ptr<Check>> makeChecks() {
  constexpr std::array Makers = {
#define FOLD_CHECK(Id, Name, From, Maker, Summary) &(Maker),
#include "Config/Checks.def"
  };
  std::vector<std::unique_ptr<Check>> Result;
  for (const auto &Make : Makers)
    if (&*llvm::find(Makers, Make) == &Make)
      Result.push_back(Make());
  return Result;
}

} // namespace

Analysis analyze(ASTContext &Context, const Options &Opts,
                 const Request &Asked) {
  CheckContext Ctx(Context, Opts);
  Collector Out(Ctx, Asked);
  const std::vector<std::unique_ptr<Check>> Checks = makeChecks();
  const bool EditsArguments = Out.levels().back() >= Level::All;
  const auto Visit = [&](Ancestors At, bool IsInstantiated) {
    const Expr &E = *At.as<Expr>();
    if (E.containsErrors())
      return;
    const bool IsWritten = !IsInstantiated && !Asked.Preprocessed;
    for (const std::unique_ptr<Check> &Next : Checks)
      Next->onOperator(At, IsWritten, Ctx, Out);
    const SourceLocation Operator = E.getExprLoc();
    if (!IsWritten ||
        (Operator.isMacroID() &&
         !(EditsArguments && isDirectArgument(Operator, Ctx.sources()))))
      return;
    const MacroView Through =
        Operator.isFileID() ? MacroView::Written : MacroView::Arguments;
    Out.addOperator(Ctx.sources().getFileLoc(Operator));
    if (!isOutermost(At, Through, Ctx))
      return;
    ++Out.counts().Expressions;
    Site Here(At, Ctx,
              {.Through = Through,
               .Frozen = &Out.evidence(),
               .Applied = &Out.pendingEdits(Opts.Shown)});
    for (const std::unique_ptr<Check> &Next : Checks)
      Next->onExpression(Here, Ctx, Out);
  };
  const auto Leave = [&](const FunctionDecl &Function) {
    if (!Asked.Preprocessed)
      for (const std::unique_ptr<Check> &Next : Checks)
        Next->onFunction(Function, Ctx, Out);
  };
  const auto Scope = Context.getTraversalScope();
  forEachExpression(Asked.Declarations.value_or(Scope), Context, Visit, Leave);
  return Out.finish();
}

} // namespace fold
