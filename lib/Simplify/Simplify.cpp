#include "Simplify/Simplify.h"
#include "Algebra/Contraction.h"
#include "Algebra/Effects.h"
#include "Algebra/Typing.h"
#include "Simplify/DemandedBits.h"
#include "Simplify/Excerpt.h"
#include "Simplify/Logic.h"
#include "Simplify/Procedures.h"
#include "Simplify/Reading.h"
#include "Simplify/Rules.h"
#include "Simplify/Shortcuts.h"
#include "llvm/Support/SaveAndRestore.h"

namespace fold {
namespace {

/// A part is visited again under each condition that guards it, and `a ?: b`
/// holds `a` twice. So a short text can be a huge tree, which is left alone.
constexpr uint64_t MaxOperators = 20000;

/// What became of a part, and the indices of the steps that led there.
struct Outcome {
  Term Result = nullptr;
  llvm::SmallVector<unsigned, 2> Steps;
};

/// Of the leaves, only a truth value can be settled by the facts.
bool isInert(Term T) {
  return T->isIn({Op::Constant, Op::Barrier}) ||
         (T->is(Op::Leaf) && !T->Ty.isBool());
}

/// `1 / 0` and `INT_MIN << 3` may become anything, but that would bury a bug.
bool isNeverDefined(Term T) {
  if (!T->Ty.isInteger() || !(T->isIn(DivisionOps) || T->isIn(ShiftOps) ||
                              T->isIn(SumOps) || T->is(Op::Multiply)))
    return false;
  return (T->left()->isKnown() && T->right()->isKnown()) ||
         (T->isIn(DivisionOps) && T->right()->equals(0));
}

/// The gate that every step passes. Whatever proposed \p After has shown that
/// it has the value of \p Before; all else that concerns a rewrite is here.
bool admit(Term Before, Term After, const Semantics &Dialect) {
  return After && After->Price < Before->Price && keepsEffects(Before, After) &&
         isWritable(stripConversions(After), Dialect) &&
         keepsFusion(Before, After, Dialect) &&
         keepsRounding(Before, After, Dialect) && !readsWorse(Before, After);
}

/// \p T without the marks that refused steps left in it.
Term withoutBarriers(Term T, TermPool &Pool) {
  return Pool.replace(T, [&](Term Part) -> Term {
    if (Part->is(Op::Barrier))
      return withoutBarriers(Part->left(), Pool);
    return Part->Contains.contains(Op::Barrier) ? nullptr : Part;
  });
}

/// \p T with the `!= 0` that a truth value is written with outside conditions.
/// A second run would start from that form, so this one must try it too.
Term withExplicitTests(Term T, bool IsCondition, TermPool &Pool) {
  if (!T->Contains.contains(Op::Truth) || T->is(Op::Barrier))
    return T;
  llvm::SmallVector<Term, 3> Operands;
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands))
    Operands.push_back(withExplicitTests(
        Operand,
        takesCondition(T->Kind, Index) || (IsCondition && T->is(Op::Convert)),
        Pool));
  if (!T->is(Op::Truth) || IsCondition || T->left()->Ty.Class == Rank::Pointer)
    return Pool.withOperands(T, Operands);
  return Pool.apply(
      Op::NotEqual,
      {Operands.front(), Pool.number(Pool.semantics().intType(), Integer())});
}

/// Rewrites bottom-up. Every step makes the term cheaper, so a pass ends.
class Simplifier {
public:
  Simplifier(Term Input, TermPool &Pool, const SimplifyOptions &How)
      : Input(Input), Pool(Pool), Dialect(Pool.semantics()), How(How) {}

  /// One pass over \p T, which is evaluated in \p Here. That has only facts
  /// from outside the expression if \p T has effects.
  Outcome pass(Term T, Prover &Here) {
    Whole = T;
    Memo Seen;
    return visit(T, Here, nullptr, Seen);
  }

  /// Every step so far, those in results that were discarded included.
  llvm::SmallVector<Step, 2> Steps;
  llvm::SmallVector<Step, 0> Withheld;
  bool ReciprocalsOnly = false;

private:
  using Memo = llvm::SmallDenseMap<Term, Outcome, 8>;

  /// \p Origin is null unless \p T is part of the result of a step.
  Outcome visit(Term T, Prover &Here, Term Origin, Memo &Seen) {
    if (isInert(T))
      return {T};
    if (const auto Known = Seen.find(T); Known != Seen.end())
      return Known->second;
    Outcome Current{T};
    Proposal Next = fold(T);
    if (!Next.Result) {
      Current = visitOperands(T, Here, Origin, Seen);
      if (T == Whole && !Current.Steps.empty())
        Steps[*llvm::max_element(Current.Steps)].Whole = Current.Result;
      Next = improve(Current.Result, Here);
    }
    if (Next.Result) {
      // An earlier pass may have changed the part beyond recognition.
      Origin = Origin ? Origin : hasPart(Input, T) ? T : Input;
      const Step Wanted{Next.Name,       Next.Group,
                        Origin,          Current.Result,
                        Next.Result,     T == Whole ? Next.Result : nullptr,
                        Next.Supporting, Next.IsThorough};
      if (isAllowed(Wanted))
        take(Wanted, Current, Here, Seen);
      else
        Current.Result = Pool.make(Op::Barrier, T->Ty, Current.Result);
    }
    // What a step gave is not simplified a second time.
    Seen[Current.Result] = {Current.Result};
    return Seen[T] = Current;
  }

  bool isAllowed(const Step &Next) {
    if (How.Disabled.contains(Next.Group) ||
        (How.Permits && !How.Permits(Next)))
      return false;
    const bool IsFrozen = llvm::any_of(How.Frozen, [&](const FrozenPart &F) {
      return F.Against.contains(Next.Group) &&
             F.Part == stripConversions(Next.Origin);
    });
    if (IsFrozen)
      Withheld.push_back(Next);
    return !IsFrozen;
  }

  void take(const Step &Next, Outcome &Current, Prover &Here, Memo &Seen) {
    Current.Steps.push_back(Steps.size());
    Steps.push_back(Next);
    Whole = Next.Whole ? Next.Whole : Whole;
    const Outcome Further = visit(Next.After, Here, Next.Origin, Seen);
    Current.Result = Further.Result;
    Current.Steps.append(Further.Steps);
  }

  Outcome visitOperand(Term T, unsigned Index, Prover &Here, Term Origin,
                       Memo &Seen) {
    const Term Operand = T->Operands[Index];
    const bool IsGuarded = T->isIn(BranchOps) && Index > 0;
    if (Operand->isIn({Op::Constant, Op::Barrier}) || Operand->HasEffects ||
        (!T->HasEffects && !IsGuarded))
      return visit(Operand, Here, Origin, Seen);
    // Across an effect, equal text need not have an equal value.
    Prover Inner = T->HasEffects ? Here.apart()
                                 : Here.under(T->left(), branchTaken(T, Index));
    Inner.assumeDefined(Operand);
    Memo SeenInside;
    return visit(Operand, Inner, Origin, SeenInside);
  }

  /// Keeps as many simplified operands as the operation can take.
  Outcome visitOperands(Term T, Prover &Here, Term Origin, Memo &Seen) {
    if (T->isIn({Op::Call, Op::Evaluated}))
      return {T};
    llvm::SmallVector<Outcome, 3> Simplified;
    unsigned Changed = 0;
    for (unsigned Index = 0; Index < T->Operands.size(); ++Index) {
      Simplified.push_back(visitOperand(T, Index, Here, Origin, Seen));
      Changed |=
          Simplified.back().Result != T->Operands[Index] ? 1U << Index : 0;
    }
    for (unsigned Taken = Changed; Taken != 0; Taken = (Taken - 1) & Changed) {
      Outcome Result;
      llvm::SmallVector<Term, 3> Operands = T->Operands;
      for (unsigned Index = 0; Index < Operands.size(); ++Index)
        if (Taken & (1U << Index)) {
          Operands[Index] = Simplified[Index].Result;
          Result.Steps.append(Simplified[Index].Steps);
        }
      Result.Result = Pool.withOperands(T, Operands);
      if (isWritable(Result.Result, Dialect) &&
          keepsFusion(T, Result.Result, Dialect))
        return Result;
    }
    return {T};
  }

  Proposal admitted(Term T, const Proposal &Next) const {
    return admit(T, Next.Result, Dialect) ? Next : Proposal();
  }

  Proposal fold(Term T) const {
    return ReciprocalsOnly ? Proposal() : admitted(T, foldConstant(T, Pool));
  }

  /// Whether \p T drops high bits that its operand may work to compute.
  bool mayNarrow(Term T) const {
    return How.Thorough && isNarrowing(T) && !T->isKnown() &&
           T->left()->Contains.intersects(BitOps);
  }

  Proposal improve(Term T, Prover &Here) {
    // Two conversions may have cancelled, and left a leaf.
    if ((T->is(Op::Convert) && !mayNarrow(T)) || isInert(T))
      return {};
    if (T->isKnown())
      return fold(T);
    if (isNeverDefined(T))
      return {};
    for (const Rule *R : rulesFor(T->Kind))
      if ((R->Kind == RuleGroup::Reciprocal) == ReciprocalsOnly)
        if (const Term Result = applyRule(*R, T, Pool);
            admit(T, Result, Dialect))
          return {Result, R->Name, R->Kind};
    if (T->is(Op::Call))
      return admitted(T, {identityOfCall(T), "power-one", RuleGroup::Identity});
    if (ReciprocalsOnly || !T->Ty.isInteger() ||
        (T->is(Op::Cast) && !mayNarrow(T)) ||
        (How.UseShortcuts && isIrreducibleByShape(T, Here.facts(), Dialect)))
      return {};
    if (T->HasEffects) {
      Prover Apart = Here.apart();
      return Here.budget().isSpent() || repeatsLeaf(T) ? Proposal()
                                                       : search(T, Apart);
    }
    const Proposal Found =
        Here.budget().isSpent() ? Proposal() : search(T, Here);
    return !Found.Result && Here.budget().isSpent() && Splits == 0
               ? searchLocally(T, Here)
               : Found;
  }

  /// Past the budget, each operation still gets a fixed amount of work.
  Proposal searchLocally(Term T, const Prover &Here) {
    const Excerpt View(T, Pool);
    Budget Work(Budget::Local);
    Prover Nearby = Here.around(View.visible(), Work);
    Proposal Found = search(View.visible(), Nearby);
    Found.Result = Found.Result ? View.restore(Found.Result) : nullptr;
    return admitted(T, Found);
  }

  /// Tries the procedures on \p T, and then on each case of a `?:` in it.
  Proposal search(Term T, Prover &Here) {
    const Proposal Found = reason(
        T, Here, How, [&](Term After) { return admit(T, After, Dialect); });
    if (Found.Result || T->HasEffects || !T->Contains.contains(Op::Select) ||
        isNarrowing(T) || Splits == MaxSplits)
      return Found;
    const SimplifyOptions Freely{.UseShortcuts = How.UseShortcuts,
                                 .Thorough = How.Thorough};
    const Term Result = splitCases(T, Here, [&](Term Case, Prover &Where) {
      Simplifier Inner(Case, Pool, Freely);
      Inner.Splits = Splits + 1;
      return Inner.pass(Case, Where).Result;
    });
    return admitted(T, {Result, nameOf(Law::SplitCases), RuleGroup::Logic});
  }

  /// How many conditions are split at once.
  static constexpr unsigned MaxSplits = 2;

  Term Input;
  TermPool &Pool;
  const Semantics &Dialect;
  const SimplifyOptions &How;
  unsigned Splits = 0;
  /// The present form of the whole expression.
  Term Whole = nullptr;
};

/// The steps with the given indices, in their order and without barriers.
llvm::SmallVector<Step, 2> stepsAt(llvm::MutableArrayRef<unsigned> Indices,
                                   llvm::ArrayRef<Step> All, TermPool &Pool) {
  llvm::sort(Indices);
  llvm::SmallVector<Step, 2> Result;
  for (const unsigned Index : llvm::make_range(
           Indices.begin(), std::unique(Indices.begin(), Indices.end()))) {
    Step &Next = Result.emplace_back(All[Index]);
    for (Term *Form : {&Next.Before, &Next.After, &Next.Whole})
      *Form = *Form ? withoutBarriers(*Form, Pool) : nullptr;
  }
  return Result;
}

} // namespace

RuleGroups Derivation::groups() const {
  RuleGroups Result;
  for (const Step &Next : Steps)
    Result.insert(Next.Group);
  return Result;
}

void Derivation::retreat() {
  do
    Steps.pop_back();
  while (!Steps.empty() && !Steps.back().Whole);
  After = Steps.empty() ? Before : Steps.back().Whole;
}

Derivation simplify(Term T, TermPool &Pool, const SimplifyOptions &How) {
  Budget Work(How.Steps);
  Simplifier Engine(T, Pool, How);
  Outcome Best{T};
  const auto GainsFrom = [&](Term Start) {
    Prover Here(Pool, Work, How.Facts);
    Here.respectIdiomsOf(T);
    if (!Start->HasEffects)
      Here.assumeDefined(Start);
    const Outcome Next = Engine.pass(Start, Here);
    const bool Gains = Next.Result->Price < Best.Result->Price;
    if (Gains || Start == Best.Result) {
      Best.Result = Next.Result;
      Best.Steps.append(Next.Steps);
    }
    return Gains;
  };
  const auto GainsAsWritten = [&] {
    const Term Written =
        Best.Steps.empty()
            ? Best.Result
            : withExplicitTests(Best.Result, How.IsCondition, Pool);
    return Written != Best.Result && GainsFrom(Written);
  };
  // Reciprocals come last, since `x / 3 / 7` merges only while it divides.
  const auto GainsByReciprocals = [&] {
    const llvm::SaveAndRestore Only(Engine.ReciprocalsOnly, true);
    return How.Reciprocals && Best.Result->Contains.contains(Op::Divide) &&
           GainsFrom(Best.Result);
  };
  // A part that got simpler may tell more about those that were already seen.
  // Once the budget is spent, passes still do a fixed amount of work at each
  // operation, so their number is limited too.
  constexpr unsigned MaxPassesPastBudget = 4;
  const bool IsTooLarge = T->Price.Operators > MaxOperators;
  for (unsigned Late = 0;
       !IsTooLarge && Late < MaxPassesPastBudget &&
       (GainsFrom(Best.Result) || GainsAsWritten() || GainsByReciprocals());)
    Late += Work.isSpent() ? 1 : 0;

  Derivation Result{{T, T, {}, Pool.semantics().Assume}};
  Result.Facts.assign(How.Facts.begin(), How.Facts.end());
  Result.Withheld = std::move(Engine.Withheld);
  Result.GaveUp = IsTooLarge || Work.isSpent();
  if (const Term After = withoutBarriers(Best.Result, Pool);
      After->Price < T->Price && !Best.Steps.empty()) {
    Result.Steps = stepsAt(Best.Steps, Engine.Steps, Pool);
    Result.After = Result.Steps.back().Whole = After;
  }
  return Result;
}

} // namespace fold
