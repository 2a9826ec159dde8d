#include "Simplify/Procedures.h"
#include "Algebra/Typing.h"
#include "Simplify/Bitwise.h"
#include "Simplify/Comparison.h"
#include "Simplify/Logic.h"
#include "Simplify/Rebuild.h"
#include "Simplify/Shortcuts.h"

namespace fold {
namespace {

/// The literal for the constant \p T. A type that has none, or that the author
/// called by a name of their own, keeps the author's cast.
Term literalFor(Term T, TermPool &Pool) {
  const Term Cast = findPart(
      T, [T](Term Part) { return Part->is(Op::Cast) && Part->Ty == T->Ty; });
  const Scalar &S = T->Known.front();
  if (T->Ty.isVector() ||
      (hasLiteral(S) && !(Cast && Cast->Own.contains(Trait::NamedType))))
    return Pool.constant(T->Ty, T->Known);
  const std::optional<Scalar> Literal =
      Cast ? literalToCast(S, Pool.semantics()) : std::nullopt;
  return Literal
             ? Pool.cast(Pool.constant(*Literal), T->Ty, Cast->Id, Cast->Own)
             : nullptr;
}

/// Names a step of the normal form after the operators that it does away with.
RuleGroup classify(Term Before, Term After) {
  llvm::SmallPtrSet<Term, 16> Kept;
  forEachPart(After, [&](Term Part) { return Kept.insert(Part).second; });
  OpSet Gone;
  forEachPart(Before, [&](Term Part) {
    if (!Kept.contains(Part))
      Gone.insert(Part->Kind);
    return !Kept.contains(Part);
  });
  const auto DividesByConstant = [](Term T) {
    return T->is(Op::Divide) && T->right()->isKnown();
  };
  if (DividesByConstant(Before) && DividesByConstant(Before->left()) &&
      DividesByConstant(After) && After->left() == Before->left()->left())
    return RuleGroup::Reassociate;
  if (Gone.intersects(DivisionOps) ||
      (After->isIn(DivisionOps) && !Before->Contains.intersects(DivisionOps)))
    return RuleGroup::Index;
  return Gone.intersects(BitOps) || Gone.intersects(ShiftOps)
             ? RuleGroup::Bitwise
             : RuleGroup::Reassociate;
}

Proposal simplifyCondition(Term T, Prover &Here) {
  if (T->isIn({Op::And, Op::Or})) {
    if (T->HasEffects || (T->left()->Leaves & T->right()->Leaves) == 0)
      return {};
    return {dropImpliedOperand(T, Here), "drop-implied-test", RuleGroup::Logic};
  }
  if (T->isIn({Op::Not, Op::Select}) ||
      (!isIntegerComparison(T) && !T->is(Op::Truth) && !Here.hasFactsOn(T)))
    return {};
  if (const std::optional<bool> Value = Here.decide(T))
    return {Here.pool().boolean(*Value), "decide-condition", RuleGroup::Logic};
  if (!isIntegerComparison(T) || T->Price.Operators <= 1)
    return {};
  return {rebuildComparison(T, Here), "rebuild-comparison", RuleGroup::Logic};
}

Proposal simplifyNumber(Term T, Prover &Here) {
  Proposal Best;
  const auto Consider = [&Best](const Proposal &Next) {
    if (cheaper(Best.Result, Next.Result) != Best.Result)
      Best = Next;
  };
  if (T->isIn(BitOps))
    Consider({simplifyByTruthTable(T, Here.pool()), "truth-table",
              RuleGroup::Bitwise});
  if (T->isIn(BitOps) || T->isIn(ShiftOps))
    Consider({simplifyByKnownBits(T, Here), "known-bits", RuleGroup::Bitwise});
  if (const Term Rebuilt = rebuild(T, Here))
    Consider({Rebuilt, "normal-form", classify(T, Rebuilt)});
  return Best;
}

} // namespace

Proposal foldConstant(Term T, TermPool &Pool) {
  if (!T->isKnown() || T->isIn({Op::Convert, Op::Truth}))
    return {};
  const Term Literal = literalFor(T, Pool);
  if (!Literal || Literal->Price.Operators >= T->Price.Operators)
    return {};
  return {Literal, "evaluate", RuleGroup::Constant};
}

Proposal reason(Term T, Prover &Here, bool UseShortcuts,
                llvm::function_ref<bool(Term)> Admits) {
  Here.assumeDefined(T);
  Proposal Found;
  if (T->Ty.isBool())
    Found = simplifyCondition(T, Here);
  else if (!T->is(Op::Select) &&
           (!UseShortcuts || mayDifferFromNormalForm(T, Here)))
    Found = simplifyNumber(T, Here);
  return Admits(Found.Result) ? Found : Proposal();
}

} // namespace fold
