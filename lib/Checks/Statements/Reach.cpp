#include "Checks/Statements/Reach.h"
#include "AST/Walk.h"
#include "Checks/Fold/Derive.h"
#include "Checks/Statements/Arithmetic.h"
#include "Checks/Statements/Mentions.h"
#include "Checks/Statements/ReadFunction.h"
#include "Checks/Statements/Text.h"
#include "Edit/MinimalEdit.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold::statements {
namespace {

struct Folded {
  unsigned End = 0;
  SourceLocation Operator;
  std::string Text;
  CheckId Kind = CheckId::Identity;
};
/// By the offset at which each begins.
using Results = std::map<unsigned, Folded>;

/// The smallest part of \p Old that holds all in which \p New differs.
std::pair<const Expression *, const Expression *>
changedPart(const Expression *Old, const Expression *New) {
  while (Old->Source == New->Source &&
         Old->Operands.size() == New->Operands.size()) {
    const auto [A, B] = std::ranges::mismatch(Old->Operands, New->Operands);
    if (A == Old->Operands.end() ||
        !std::equal(A + 1, Old->Operands.end(), B + 1))
      break;
    Old = *A;
    New = *B;
  }
  return {Old, New};
}

CheckId kindOf(const Expression &Old, const Expression &New) {
  if (New.is(Form::Literal) &&
      !anyPart(Old, [](const Expression &E) { return E.Variable != nullptr; }))
    return CheckId::Constant;
  const auto Divides = [](const Expression &E) {
    return E.isOperator(DivisionOps);
  };
  return anyPart(Old, Divides) ? CheckId::Index : CheckId::Identity;
}

Results foldAll(const FunctionDecl &Function, const Extent &Text,
                Assumptions Assume, CheckContext &Ctx, Collector &Out) {
  DeclSet Kept;
  const std::unique_ptr<Body> Code =
      readBody(Function, Text, Assume, Kept, Ctx, Out);
  if (!Code)
    return {};
  Flow Paths(*Code);
  Folder Arithmetic(Paths, groupsOf(Ctx.options().Checks).complement(),
                    /*OnlyWider=*/true);
  Results Found;
  for (Action &Next : Code->Actions) {
    if (Out.pendingEdits(Ctx.options().Shown)
            .touches({Text.File, Next.Text.Begin, Next.Text.End}) ||
        !Arithmetic.settle(Next))
      continue;
    const auto [Old, New] = changedPart(Next.Original, Next.Root);
    Found[Next.Text.Begin] = {
        Next.Text.End, Ctx.sources().getFileLoc(Old->Source->getExprLoc()),
        textOf(Next, false), kindOf(*Old, *New)};
  }
  return addLostMentions(*Code, Ctx.directives().warnings(), Kept) ? Results()
                                                                   : Found;
}

} // namespace

bool mayNeedWiderReach(const Stmt &Block, const ASTContext &Context) {
  return Context.getLangOpts().CUDA || anyBelow(Block, [&](const Stmt &S) {
           if (const auto *Call = dyn_cast<CallExpr>(&S))
             return Call->getDirectCallee() &&
                    Call->getDirectCallee()->isInlined() &&
                    Call->getType()->isRealType();
           const auto *Binary = dyn_cast<BinaryOperator>(&S);
           return Binary &&
                  ((Binary->isAdditiveOp() &&
                    Binary->getType()->isPointerType()) ||
                   (Context.getLangOpts().CPlusPlus &&
                    llvm::any_of(Binary->children(), [](const Stmt *Operand) {
                      return cast<Expr>(Operand)
                          ->IgnoreParenImpCasts()
                          ->getType()
                          ->isEnumeralType();
                    })));
         });
}

void foldWithWiderReach(const FunctionDecl &Function, const Extent &Text,
                        CheckContext &Ctx, Collector &Out) {
  const Assumptions Assume = Ctx.options().Assume;
  const Results Found = foldAll(Function, Text, Assume, Ctx, Out);
  std::map<unsigned, llvm::SmallVector<StringRef>> Needed;
  for (const Assumption A : AllAssumptions) {
    if (Found.empty() || !Assume.contains(A))
      continue;
    Assumptions Less = Assume;
    Less.erase(A);
    Results Without = foldAll(Function, Text, Less, Ctx, Out);
    for (const auto &[Begin, Next] : Found)
      if (Without[Begin].Text != Next.Text)
        Needed[Begin].push_back(nameOf(A));
  }
  const ASTContext &Context = Ctx.context();
  for (const auto &[Begin, Next] : Found) {
    if (!Ctx.options().Checks.contains(Next.Kind))
      continue;
    const Extent Whole{Text.File, Begin, Next.End};
    const Replacement Change = minimalEdit(Whole, Next.Text, Context);
    std::string Message = "'" + abridge(fold::textOf(Whole, Context)) +
                          "' can be simplified to '" + abridge(Next.Text) + "'";
    if (!Needed[Begin].empty())
      Message += ", assuming " + llvm::join(Needed[Begin], " and ");
    Out.addOperator(Next.Operator);
    Out.addForFunction(
        {.Kind = Next.Kind,
         .Least = Level::All,
         .Location = Next.Operator,
         .Highlight = rangeOf(Whole, Context),
         .Message = std::move(Message),
         .Proposed = Fix{{{rangeOf(Change.Replaced, Context), Change.Text}}}});
  }
}

} // namespace fold::statements
