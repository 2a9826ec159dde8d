#include "Simplify/Reproof.h"
#include "Algebra/Contraction.h"
#include "Simplify/Simplify.h"

namespace fold {
namespace {

bool haveSameValue(Term A, Term B) {
  return A->isKnown() && B->isKnown() &&
         llvm::all_of_zip(A->Known, B->Known, isSameValue);
}

bool haveSameOperator(Term A, Term B) {
  return A->Kind == B->Kind && A->Id == B->Id && !A->Operands.empty() &&
         llvm::all_of_zip(A->Operands, B->Operands,
                          [](Term X, Term Y) { return X->Ty == Y->Ty; });
}

bool refines(Term Before, Term After, Prover &Here);

/// The same operator, on operands that each refine the old one.
bool refinesByOperands(Term Before, Term After, Prover &Here) {
  if (!haveSameOperator(Before, After) ||
      !keepsFusion(Before, After, Here.pool().semantics()))
    return false;
  for (const auto [Index, Old] : llvm::enumerate(Before->Operands)) {
    const Term New = After->Operands[Index];
    if (Old == New)
      continue;
    const bool IsGuarded = Before->isIn(BranchOps) && Index > 0;
    if (!IsGuarded && !Before->HasEffects) {
      if (!refines(Old, New, Here))
        return false;
      continue;
    }
    // Across an effect, equal text need not have an equal value.
    Prover Inner = Before->HasEffects
                       ? Here.apart()
                       : Here.under(Before->left(), branchTaken(Before, Index));
    if (!refines(Old, New, Inner))
      return false;
  }
  return true;
}

/// What the normal form decides without any search. \p Before is evaluated.
bool refines(Term Before, Term After, Prover &Here) {
  if (Before == After || haveSameValue(Before, After))
    return true;
  if (Before->Ty.isInteger() && !Before->HasEffects && !After->HasEffects) {
    Here.assumeDefined(Before);
    if (Before->Ty.isBool() && After->isKnown())
      return Here.decide(Before) == !After->equals(0);
    if (!Before->Ty.isBool() && Here.normalForm().areEqual(Before, After) &&
        Here.isDefined(After))
      return true;
  }
  return refinesByOperands(Before, After, Here);
}

} // namespace

bool proves(const Claim &Stated, TermPool &Pool) {
  const auto LeadsToGoal = [&](Term Start) {
    Budget Work;
    Prover Here(Pool, Work, Stated.Facts);
    return refines(Start, Stated.After, Here);
  };
  if (LeadsToGoal(Stated.Before))
    return true;
  // The normal form knows nothing of floats, and little of conditions. For
  // those the steps are taken again, sparing the parts that the goal has.
  const auto SparesGoal = [&](const Step &Next) {
    return !hasPart(Stated.After, Next.Origin) &&
           !hasPart(Stated.After, Next.Before);
  };
  Derivation Replay = simplify(
      Stated.Before, Pool,
      {.Facts = Stated.Facts, .Permits = SparesGoal, .Reciprocals = true});
  for (; !Replay.Steps.empty(); Replay.retreat())
    if (LeadsToGoal(Replay.After))
      return true;
  return false;
}

} // namespace fold
