#include "Simplify/Procedures.h"
#include "Algebra/Typing.h"
#include "Simplify/BitTests.h"
#include "Simplify/Bitwise.h"
#include "Simplify/Comparison.h"
#include "Simplify/Conditions.h"
#include "Simplify/DemandedBits.h"
#include "Simplify/Digits.h"
#include "Simplify/Logic.h"
#include "Simplify/MixedBits.h"
#include "Simplify/Rebuild.h"
#include "Simplify/Selections.h"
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

void simplifyCondition(Candidates &Out) {
  const Term T = Out.subject();
  Prover &Here = Out.prover();
  if (T->isIn({Op::And, Op::Or})) {
    if (!T->HasEffects && (T->left()->Leaves & T->right()->Leaves) != 0)
      Out.offer(dropImpliedOperand(T, Here), Law::DropImpliedTest,
                RuleGroup::Logic);
    return;
  }
  if (T->isIn({Op::Not, Op::Select}) ||
      (!isIntegerComparison(T) && !T->is(Op::Truth) && !Here.hasFactsOn(T)))
    return;
  if (const std::optional<bool> Value = Here.decide(T))
    Out.offer(Here.pool().boolean(*Value), Law::DecideCondition,
              RuleGroup::Logic);
  else if (isIntegerComparison(T) && T->Price.Operators > 1)
    rebuildComparison(Out);
}

void simplifyNumber(Candidates &Out) {
  const Term T = Out.subject();
  if (T->isIn(BitOps))
    simplifyByTruthTable(Out);
  if (T->isIn(BitOps) || T->isIn(ShiftOps))
    simplifyByKnownBits(Out);
  if (const Term Rebuilt = rebuild(T, Out.prover()))
    Out.offer(Rebuilt, Law::NormalForm, classify(T, Rebuilt));
}

/// See `SimplifyOptions::Thorough`.
void searchThoroughly(Candidates &Out) {
  const Term T = Out.subject();
  dropUndemandedBits(Out);
  if (T->isIn({Op::Convert, Op::Cast}))
    return;
  if (T->isIn(BitOps) || T->is(Op::Add))
    regroupBits(Out);
  if (T->Ty.isBool() || T->is(Op::Select)) {
    simplifyBitTest(Out);
    solveForShiftCount(Out);
    compareByTruthTable(Out);
  } else {
    simplifyDigits(Out);
    simplifyMixedBits(Out);
    moveSignIntoSum(Out);
  }
  if (T->HasEffects)
    return;
  simplifyFormula(Out);
  simplifyByCases(Out);
  if (T->is(Op::Select))
    hoistFromArms(Out);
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

Proposal reason(Term T, Prover &Here, const SimplifyOptions &How,
                llvm::function_ref<bool(Term)> Admits) {
  Here.assumeDefined(T);
  Here.takeLaws();
  Candidates Out(T, Here, Admits);
  if (T->Ty.isBool())
    simplifyCondition(Out);
  else if (!T->isIn({Op::Select, Op::Convert, Op::Cast}) &&
           (!How.UseShortcuts || mayDifferFromNormalForm(T, Here)))
    simplifyNumber(Out);
  if (Out.best().Result || !How.Thorough)
    return Out.best();
  searchThoroughly(Out);
  Proposal Found = Out.best();
  Found.IsThorough = true;
  return Found;
}

} // namespace fold
