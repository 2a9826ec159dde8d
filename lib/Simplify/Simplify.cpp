#include "Simplify/Simplify.h"
#include "Algebra/Contraction.h"
#include "Algebra/Effects.h"
#include "Algebra/Typing.h"
#include "Simplify/Bitwise.h"
#include "Simplify/Comparison.h"
#include "Simplify/Excerpt.h"
#include "Simplify/Logic.h"
#include "Simplify/Rebuild.h"
#include "Simplify/Rules.h"
#include "Simplify/Shortcuts.h"

namespace fold {
namespace {

struct Proposal {
  Term Result = nullptr;
  RuleGroup Kind = RuleGroup::Constant;
};

struct Outcome {
  Term Result = nullptr;
  RuleGroups Used;
};

/// The literal for the constant \p T. A type that has none, or that the author
/// called by a name of their own, keeps the author's cast.
Term foldConstant(Term T, TermPool &Pool) {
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

/// Rewrites bottom-up. Every step makes the term cheaper, so this ends.
class Simplifier {
public:
  Simplifier(TermPool &Pool, const SimplifyOptions &How, bool ReciprocalsOnly)
      : Pool(Pool), Dialect(Pool.semantics()), How(How),
        ReciprocalsOnly(ReciprocalsOnly) {}

  /// \p T is evaluated in \p Here, which has only facts from outside the
  /// expression if \p T has effects. \p Origin is null while \p T is input.
  Outcome visit(Term T, Prover &Here, Term Origin) {
    Whole = Whole ? Whole : T;
    Memo Seen;
    return visit(T, Here, Origin, Seen);
  }

private:
  using Memo = llvm::SmallDenseMap<Term, Outcome, 8>;

  Outcome visit(Term T, Prover &Here, Term Origin, Memo &Seen) {
    if (isInert(T))
      return {T};
    if (const auto Known = Seen.find(T); Known != Seen.end())
      return Known->second;
    Outcome Current{T};
    Proposal Next = ReciprocalsOnly ? Proposal() : fold(T);
    if (!Next.Result) {
      Current = visitOperands(T, Here, Origin, Seen);
      Next = improve(Current.Result, Here);
    }
    if (Next.Result && How.Permits &&
        !How.Permits({Next.Kind, Origin ? Origin : T, Current.Result,
                      Next.Result, T == Whole})) {
      Current.Result = Pool.make(Op::Barrier, T->Ty, Current.Result);
    } else if (Next.Result) {
      Whole = T == Whole ? Next.Result : Whole;
      const Outcome Further =
          visit(Next.Result, Here, Origin ? Origin : T, Seen);
      Current.Result = Further.Result;
      Current.Used.insert(Next.Kind);
      Current.Used.insert(Further.Used);
    }
    // What a step gave is not simplified a second time.
    Seen[Current.Result] = {Current.Result};
    return Seen[T] = Current;
  }

  Outcome visitOperand(Term T, unsigned Index, Term Guard, Prover &Here,
                       Term Origin, Memo &Seen) {
    const Term Operand = T->Operands[Index];
    const bool IsGuarded = T->isIn(BranchOps) && Index > 0;
    if (Operand->isIn({Op::Constant, Op::Barrier}) || Operand->HasEffects ||
        (!T->HasEffects && !IsGuarded))
      return visit(Operand, Here, Origin, Seen);
    // Across an effect, equal text need not have an equal value.
    Prover Inner =
        T->HasEffects ? Here.apart() : Here.under(Guard, branchTaken(T, Index));
    Inner.assumeDefined(Operand);
    return visit(Operand, Inner, Origin);
  }

  /// Keeps as many simplified operands as the operation can take.
  Outcome visitOperands(Term T, Prover &Here, Term Origin, Memo &Seen) {
    if (T->isIn({Op::Call, Op::Evaluated}))
      return {T};
    llvm::SmallVector<Outcome, 3> Simplified;
    unsigned Changed = 0;
    for (unsigned Index = 0; Index < T->Operands.size(); ++Index) {
      Simplified.push_back(
          visitOperand(T, Index, T->left(), Here, Origin, Seen));
      Changed |=
          Simplified.back().Result != T->Operands[Index] ? 1U << Index : 0;
    }
    for (unsigned Taken = Changed; Taken != 0; Taken = (Taken - 1) & Changed) {
      Outcome Result;
      llvm::SmallVector<Term, 3> Operands = T->Operands;
      for (unsigned Index = 0; Index < Operands.size(); ++Index)
        if (Taken & (1U << Index)) {
          Operands[Index] = Simplified[Index].Result;
          Result.Used.insert(Simplified[Index].Used);
        }
      Result.Result = Pool.withOperands(T, Operands);
      if (isWritable(Result.Result, Dialect) &&
          keepsFusion(T, Result.Result, Dialect))
        return Result;
    }
    return {T};
  }

  Proposal fold(Term T) {
    if (!T->isKnown() || T->isIn({Op::Convert, Op::Truth}))
      return {};
    const Term Literal = foldConstant(T, Pool);
    return {Literal && Literal->Price.Operators < T->Price.Operators ? Literal
                                                                     : nullptr,
            RuleGroup::Constant};
  }

  bool refines(Term Before, Term After) const {
    return After && After->Price < Before->Price &&
           keepsEffects(Before, After) && keepsFusion(Before, After, Dialect) &&
           keepsRounding(Before, After, Dialect);
  }

  Proposal improve(Term T, Prover &Here) {
    // Two conversions may have cancelled, and left a leaf.
    if (How.Untouched.contains(T->Kind) || T->is(Op::Convert) || isInert(T))
      return {};
    if (const Proposal Folded = ReciprocalsOnly ? Proposal() : fold(T);
        Folded.Result || T->isKnown())
      return Folded;
    if (isNeverDefined(T))
      return {};
    for (const Rule *R : rulesFor(T->Kind))
      if ((R->Kind == RuleGroup::Reciprocal) == ReciprocalsOnly)
        if (const Term Result = applyRule(*R, T, Pool); refines(T, Result))
          return {Result, R->Kind};
    if (T->is(Op::Call))
      return {refines(T, identityOfCall(T)) ? identityOfCall(T) : nullptr,
              RuleGroup::Identity};
    if (ReciprocalsOnly || !T->Ty.isInteger() || T->is(Op::Cast) ||
        isIrreducibleByShape(T, Here.facts(), Dialect))
      return {};
    if (T->HasEffects) {
      Prover Apart = Here.apart();
      return Here.budget().isSpent() || repeatsLeaf(T) ? Proposal()
                                                       : reason(T, Apart);
    }
    const Proposal Found =
        Here.budget().isSpent() ? Proposal() : reason(T, Here);
    return !Found.Result && Here.budget().isSpent() && Splits == 0
               ? reasonLocally(T, Here)
               : Found;
  }

  /// Past the budget, each operation still gets a fixed amount of work.
  Proposal reasonLocally(Term T, const Prover &Here) {
    const Excerpt View(T, Pool);
    Budget Work(Budget::Local);
    Prover Nearby = Here.around(View.visible(), Work);
    Proposal Found = reason(View.visible(), Nearby);
    Found.Result = Found.Result ? View.restore(Found.Result) : nullptr;
    return refines(T, Found.Result) ? Found : Proposal();
  }

  /// The procedures, which unlike the rules draw on what is known.
  Proposal reason(Term T, Prover &Here) {
    Here.assumeDefined(T);
    if (const Term Result =
            T->Ty.isBool() ? simplifyCondition(T, Here) : nullptr;
        refines(T, Result))
      return {Result, RuleGroup::Logic};
    if (!T->Ty.isBool() && !T->is(Op::Select) &&
        mayDifferFromNormalForm(T, Here)) {
      Term Bitwise = T->isIn(BitOps) ? simplifyByTruthTable(T, Pool) : nullptr;
      if (T->isIn(BitOps) || T->isIn(ShiftOps))
        Bitwise = cheaper(Bitwise, simplifyByKnownBits(T, Here));
      if (const Term Result = cheaper(Bitwise, rebuild(T, Here));
          refines(T, Result))
        return {Result,
                Result == Bitwise ? RuleGroup::Bitwise : classify(T, Result)};
    }
    if (T->HasEffects || !T->Contains.contains(Op::Select) ||
        Splits == MaxSplits)
      return {};
    const SimplifyOptions Freely{.Untouched = How.Untouched};
    Simplifier Inner(Pool, Freely, false);
    Inner.Splits = Splits + 1;
    const Term Result = splitCases(T, Here, [&](Term Case, Prover &Where) {
      return Inner.visit(Case, Where, nullptr).Result;
    });
    return {refines(T, Result) ? Result : nullptr, RuleGroup::Logic};
  }

  Term simplifyCondition(Term T, Prover &Here) {
    if (T->isIn({Op::And, Op::Or}))
      return T->HasEffects || (T->left()->Leaves & T->right()->Leaves) == 0
                 ? nullptr
                 : dropImpliedOperand(T, Here);
    if (T->isIn({Op::Not, Op::Select}) ||
        (!isIntegerComparison(T) && !T->is(Op::Truth) && !Here.hasFactsOn(T)))
      return nullptr;
    if (const std::optional<bool> Value = Here.decide(T))
      return Pool.boolean(*Value);
    return isIntegerComparison(T) && T->Price.Operators > 1
               ? rebuildComparison(T, Here)
               : nullptr;
  }

  /// How many conditions are split at once.
  static constexpr unsigned MaxSplits = 2;

  TermPool &Pool;
  const Semantics &Dialect;
  const SimplifyOptions &How;
  bool ReciprocalsOnly;
  unsigned Splits = 0;
  /// The outermost term being visited.
  Term Whole = nullptr;
};

} // namespace

Term withoutBarriers(Term T, TermPool &Pool) {
  return Pool.replace(T, [&](Term Part) -> Term {
    if (Part->is(Op::Barrier))
      return withoutBarriers(Part->left(), Pool);
    return Part->Contains.contains(Op::Barrier) ? nullptr : Part;
  });
}

Derivation simplify(Term T, TermPool &Pool, const SimplifyOptions &How) {
  Budget Work(How.Steps);
  Outcome Result{T};
  const auto Pass = [&](bool ReciprocalsOnly) {
    Prover Here(Pool, Work, How.Facts);
    if (!Result.Result->HasEffects)
      Here.assumeDefined(Result.Result);
    const Outcome Next = Simplifier(Pool, How, ReciprocalsOnly)
                             .visit(Result.Result, Here, nullptr);
    const bool Gained = Next.Result->Price < Result.Result->Price;
    Result.Result = Next.Result;
    Result.Used.insert(Next.Used);
    return Gained;
  };
  // A part that got simpler may tell more about those that were already seen.
  while (Pass(false) && !Work.isSpent()) {
  }
  // Last, because `x / 3 / 7` merges only while it has divisions.
  if (How.Reciprocals && Result.Result->Contains.contains(Op::Divide))
    Pass(true);
  const Term Plain = withoutBarriers(Result.Result, Pool);
  if (!(Plain->Price < T->Price))
    return {T, {}, Work.isSpent()};
  return {Plain, Result.Used, Work.isSpent()};
}

} // namespace fold
