#include "Checks/Bugs/Probe.h"
#include "AST/TypeModel.h"

using namespace clang;

namespace fold {

Probe::Probe(const Expr &E, Ancestors At, CheckContext &Ctx)
    : E(E), At(At), Ctx(Ctx),
      Terms(Ctx.context(), semanticsAt(E, Ctx.context(), {}),
            {.Through = MacroView::Present}),
      Root(lift(E)) {}

Term Probe::lift(const Expr &Other) {
  const Occurrence *Place = Terms.lift(Other);
  return Place ? Place->Value : nullptr;
}

llvm::SmallVector<Fact> Probe::constraints(Term T) {
  llvm::SmallVector<Fact> Result(Required);
  Result.append(constraintsOn(T, E, At, Terms, Ctx));
  return Result;
}

std::optional<Input>
Probe::example(Term T, llvm::function_ref<bool(const Input &)> Wanted) {
  return findInput(T, constraints(T), pool().semantics(), Wanted);
}

std::optional<Input>
Probe::smallestExample(Term T, llvm::function_ref<bool(const Input &)> Wanted) {
  const auto IsWanted = [&](const Input &Values) {
    return llvm::none_of(
               Values.leaves(),
               [&](Term Leaf) { return Values.valueOf(Leaf).isNegative(); }) &&
           Wanted(Values);
  };
  // Most candidates fail even without constraints, which spares the facts.
  if (!findInput(T, Required, pool().semantics(), IsWanted))
    return std::nullopt;
  return findSmallestInput(T, constraints(T), pool().semantics(), IsWanted);
}

bool Probe::hasClampedLeaf() {
  const LocalChanges *Changes = Ctx.changesAt(At);
  return Changes && llvm::any_of(leavesOf(Root), [&](Term Leaf) {
           const Expr *Source = Terms.expressionOf(Leaf);
           return Source && Changes->Clamped.contains(declarationOf(*Source));
         });
}

} // namespace fold
