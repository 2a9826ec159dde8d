#include "Checks/Witness.h"
#include "AST/ConstantValue.h"
#include "AST/Guards.h"
#include "Edit/Literal.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

const VarDecl *variableOf(Term Leaf, const Lifter &Terms) {
  const Expr *Source = Terms.expressionOf(Leaf);
  return Source ? dyn_cast_if_present<VarDecl>(declarationOf(*Source))
                : nullptr;
}

/// The value of a local variable that starts as a constant and never changes.
std::optional<Fact> settingOf(Term Leaf, const LocalChanges &Changes,
                              Lifter &Terms) {
  const VarDecl *Variable = variableOf(Leaf, Terms);
  if (!Variable || !Variable->isLocalVarDecl() || !Variable->getInit() ||
      Changes.Changed.contains(Variable))
    return std::nullopt;
  const std::optional<Scalar> Start =
      presentValueOf(*Variable->getInit(), Terms.context());
  if (!Start || Start->Ty != Leaf->Ty)
    return std::nullopt;
  TermPool &Pool = Terms.pool();
  return Fact{Pool.make(Op::Equal, fold::Type::boolean(),
                        {Leaf, Pool.constant(*Start)}),
              true};
}

bool hasNumbersOnly(Term T) {
  return !anyPart(T, [](Term Part) {
    return Part->Ty.isVector() || Part->Ty.Class == Rank::Pointer;
  });
}

llvm::SmallVector<Term> leavesOfAll(Term T, llvm::ArrayRef<Fact> Facts) {
  llvm::SmallVector<Term> Leaves = leavesOf(T);
  for (const Fact &F : Facts)
    for (const Term Leaf : leavesOf(F.Condition))
      if (!llvm::is_contained(Leaves, Leaf))
        Leaves.push_back(Leaf);
  return Leaves;
}

} // namespace

llvm::SmallVector<Fact> constraintsOn(Term T, const Expr &E, Ancestors At,
                                      Lifter &Terms, CheckContext &Ctx) {
  llvm::SmallVector<Fact> Result = conditionsOf(Ctx.factsAt(At, E, Terms));
  llvm::erase_if(Result,
                 [](const Fact &F) { return !hasNumbersOnly(F.Condition); });
  const LocalChanges *Changes = Ctx.changesAt(At);
  if (!Changes)
    return Result;

  // The flow of facts knows better than a guard what became of such a variable.
  const auto IsFollowed = [&](Term Leaf) {
    const VarDecl *Variable = variableOf(Leaf, Terms);
    return Variable && Changes->Changed.contains(Variable) &&
           Ctx.flowAt(At)->variables().find(Variable);
  };
  const llvm::SmallVector<Term> Leaves = leavesOfAll(T, Result);
  const auto IsInvolved = [&](Term Leaf) {
    return llvm::is_contained(Leaves, Leaf) && !IsFollowed(Leaf);
  };
  TermPool &Pool = Terms.pool();
  for (const Guard &Next : guardsOf(At)) {
    const Occurrence *Test = Terms.lift(*Next.Condition);
    if (!Test || !hasNumbersOnly(Test->Value) ||
        llvm::none_of(leavesOf(Test->Value), IsInvolved))
      continue;
    const Term Holds = Pool.convert(Test->Value, fold::Type::boolean());
    Result.push_back({Next.Holds ? Holds : Pool.apply(Op::Not, Holds)});
  }
  // A definition must come before those that use its variable.
  for (const Term Leaf : leavesOfAll(T, Result))
    if (const std::optional<Fact> Setting = settingOf(Leaf, *Changes, Terms))
      Result.insert(Result.begin(), *Setting);
  return Result;
}

bool hasLentLeaf(Term T, Ancestors At, const Lifter &Terms, CheckContext &Ctx) {
  const LocalChanges *Changes = Ctx.changesAt(At);
  return Changes && llvm::any_of(leavesOf(T), [&](Term Leaf) {
           return Changes->Lent.contains(variableOf(Leaf, Terms));
         });
}

std::string withValues(const Input &Values, Term T, Ancestors At,
                       const Lifter &Terms, CheckContext &Ctx,
                       StringRef Preposition) {
  llvm::SmallVector<std::string> Parts;
  for (const Term Leaf : leavesOf(T))
    Parts.push_back(Terms.nameOf(Leaf) + " = " +
                    spellNumber(Values.valueOf(Leaf)));
  if (Parts.empty())
    return "";
  return (hasLentLeaf(T, At, Terms, Ctx) ? "for example, " : "") +
         Preposition.str() + " " + llvm::join(Parts, ", ") + " ";
}

} // namespace fold
