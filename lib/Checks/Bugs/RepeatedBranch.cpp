#include "Checks/Bugs/RepeatedBranch.h"
#include "AST/Purity.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Nearby.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace fold {
namespace {

/// How many earlier branches are compared, which keeps a long chain linear.
constexpr size_t MaxBranches = 64;

/// The `if` whose `else` is the statement at \p At, or null.
const IfStmt *branchBefore(Ancestors At) {
  const auto *Earlier = At.parent().as<IfStmt>();
  return Earlier && Earlier->getElse() == At.statement() ? Earlier : nullptr;
}

/// The tests that are all false if \p Condition is.
llvm::SmallVector<const Expr *> alternativesOf(const Expr &Condition) {
  const BinaryOperator *Chain = asBinary(Condition, {BO_LOr});
  return Chain ? operandsOfChain(*Chain)
               : llvm::SmallVector<const Expr *>{&Condition};
}

/// Whether nothing can change between the branch before \p If and the next.
bool onlyTests(const IfStmt &If, CheckContext &Ctx) {
  return !If.hasInitStorage() && !If.hasVarStorage() &&
         isPure(*If.getCond(), Ctx.context());
}

} // namespace

std::optional<Complaint> repeatsEarlierBranch(Ancestors At, CheckContext &Ctx) {
  Ancestors Own = At.consumer();
  const Stmt *Condition = At.withWrappers().statement();
  for (; Own.as<BinaryOperator>() && Own.as<BinaryOperator>()->isLogicalOp();
       Own = Own.consumer())
    Condition = Own.withWrappers().statement();
  const auto *If = Own.as<IfStmt>();
  if (!If || If->getCond() != Condition)
    return std::nullopt;

  const Expr &Test = *At.as<Expr>();
  const ASTContext &Context = Ctx.context();
  const auto IsRepeated = [&](const Expr *Other) {
    return outlineOf(*Other) == outlineOf(Test) &&
           areAlike(*Other, Test, Context) &&
           isSameOperand(*peel(Other, MacroView::Written, Ctx.sources()), Test,
                         Ctx);
  };
  llvm::SmallVector<const IfStmt *> Passed = {If};
  for (; branchBefore(Own) && Passed.size() <= MaxBranches;
       Own = Own.parent()) {
    const IfStmt &Earlier = *Passed.emplace_back(branchBefore(Own));
    if (!Earlier.getCond())
      break;
    const auto Alternatives = alternativesOf(*Earlier.getCond());
    const auto *First = llvm::find_if(Alternatives, IsRepeated);
    if (First == Alternatives.end())
      continue;
    if (Ctx.directives().touch(**First) ||
        !llvm::all_of(Passed,
                      [&](const IfStmt *S) { return onlyTests(*S, Ctx); }))
      break;
    return Complaint{
        Level::Bugs,
        "this test is never true: an earlier branch already takes " +
            quoted(Test, Context),
        "this place is reached only if the earlier test gave 0, so this one "
        "gives 0 too",
        {{writtenAt((*First)->IgnoreParenImpCasts()->getExprLoc(), Context),
          "the earlier test is here"}}};
  }
  return std::nullopt;
}

} // namespace fold
