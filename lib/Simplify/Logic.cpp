#include "Simplify/Logic.h"
#include "Algebra/Typing.h"
#include "Simplify/Rebuild.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// Longer chains and larger terms are left alone: they usually list cases, and
/// seldom repeat one.
constexpr size_t MaxChain = 6;
constexpr uint64_t MaxSplitOperators = 24;

llvm::SmallVector<Term> operandsOfChain(Term T) {
  llvm::SmallVector<Term> Operands;
  Term Rest = T;
  for (; Rest->is(T->Kind) && Operands.size() <= MaxChain; Rest = Rest->left())
    Operands.push_back(Rest->right());
  Operands.push_back(Rest);
  std::reverse(Operands.begin(), Operands.end());
  return Operands;
}

bool isWritableThroughout(Term T, const Semantics &Dialect) {
  return !anyPart(T, [&](Term Part) { return !isWritable(Part, Dialect); });
}

/// \p T with one side of an equation in place of the other, if \p Condition
/// being \p Holds makes them equal.
Term withEqualSides(Term T, Term Condition, bool Holds, TermPool &Pool) {
  if (!isIntegerComparison(Condition) ||
      !Condition->is(Holds ? Op::Equal : Op::NotEqual))
    return T;
  const bool IsMirrored = Condition->left()->isKnown();
  const Term Old = Condition->Operands[IsMirrored ? 1 : 0];
  const Term New = Condition->Operands[IsMirrored ? 0 : 1];
  return Pool.replace(T, [&](Term Part) -> Term {
    if (Part == Old)
      return New;
    return Part->is(Op::Barrier) ? Part : nullptr;
  });
}

/// One of the two cases, with what the term comes to there.
struct Case {
  Prover Where;
  Term Result;
  bool Holds;
};

} // namespace

Term firstCondition(Term T) {
  Term Found = nullptr;
  forEachPart(T, [&](Term Part) {
    if (!Found && Part->is(Op::Select))
      Found = Part->left()->Contains.contains(Op::Select)
                  ? firstCondition(Part->left())
                  : Part->left();
    return !Found && Part->Contains.contains(Op::Select) &&
           !Part->isIn({Op::Barrier, Op::And, Op::Or});
  });
  return Found;
}

Term resolveSelections(Term T, Term Condition, bool Holds, TermPool &Pool) {
  return Pool.replace(T, [&](Term Part) -> Term {
    if (Part->is(Op::Select) && Part->left() == Condition)
      return resolveSelections(Part->Operands[Holds ? 1 : 2], Condition, Holds,
                               Pool);
    return Part->is(Op::Barrier) || !Part->Contains.contains(Op::Select)
               ? Part
               : nullptr;
  });
}

bool mayGainBySplitting(Term T) {
  if (T->is(Op::Select)) {
    const uint64_t Then = T->Operands[1]->Leaves;
    const uint64_t Else = T->right()->Leaves;
    return ((T->left()->Leaves & (Then | Else)) | (Then & Else)) != 0 ||
           llvm::any_of(T->Operands, [](Term Operand) {
             return Operand->Contains.contains(Op::Select);
           });
  }
  return (T->left()->Leaves & T->right()->Leaves) != 0 ||
         T->left()->isKnown() || T->right()->isKnown();
}

static Term choice(Term Condition, Term Then, Term Else, TermPool &Pool) {
  if (!Then->Ty.isBool() || Then->isKnown() == Else->isKnown())
    return Pool.apply(Op::Select, {Condition, Then, Else});
  const bool Fixed = !(Then->isKnown() ? Then : Else)->equals(0);
  return Pool.apply(
      Fixed ? Op::Or : Op::And,
      {Then->isKnown() == Fixed ? Condition : Pool.apply(Op::Not, Condition),
       Then->isKnown() ? Else : Then});
}

Term dropImpliedOperand(Term T, Prover &Here) {
  const llvm::SmallVector<Term> Operands = operandsOfChain(T);
  if (Operands.size() > MaxChain)
    return nullptr;
  const bool Neutral = T->is(Op::And);
  for (const auto [Index, Candidate] :
       llvm::enumerate(llvm::drop_end(Operands))) {
    if ((Candidate->Leaves & T->right()->Leaves) == 0)
      continue;
    Term Rest = nullptr;
    for (const auto [Other, Operand] : llvm::enumerate(Operands))
      if (Other != Index)
        Rest = Rest ? Here.pool().apply(T->Kind, {Rest, Operand}) : Operand;
    // The operand may be the guard that keeps the others defined.
    if (Here.under(Rest, Neutral).decide(Candidate) == Neutral &&
        Here.isDefined(Rest))
      return Rest;
  }
  return nullptr;
}

Term splitCases(Term T, Prover &Here, Recursion Simplify) {
  const Term Condition = T->Price.Operators <= MaxSplitOperators &&
                                 (mayGainBySplitting(T) || Here.hasFactsOn(T))
                             ? firstCondition(T)
                             : nullptr;
  if (!Condition)
    return nullptr;
  TermPool &Pool = Here.pool();
  const auto Under = [&](bool Holds) {
    Case Result{Here.under(Condition, Holds),
                resolveSelections(T, Condition, Holds, Pool), Holds};
    Result.Where.assumeDefined(Result.Result);
    Result.Result = Simplify(Result.Result, Result.Where);
    return Result;
  };
  Case Then = Under(true);
  Case Else = Under(false);
  const auto AlsoServes = [&](Term Candidate, Case &Other) -> Term {
    if (!(Candidate->Price < T->Price) || !Other.Where.isDefined(Candidate))
      return nullptr;
    const auto Equals = [&](Term A, Term B) {
      return A == B || Other.Where.normalForm().areEqual(A, B);
    };
    const auto Substituted = [&](Term Form) {
      const Term Same = withEqualSides(Form, Condition, Other.Holds, Pool);
      return Same == Form ? Form : Simplify(Same, Other.Where);
    };
    const Term There = Simplify(Candidate, Other.Where);
    return Equals(There, Other.Result) ||
                   Equals(Substituted(There), Substituted(Other.Result))
               ? Candidate
               : nullptr;
  };
  const Term Best = cheaper(
      cheaper(AlsoServes(Else.Result, Then), AlsoServes(Then.Result, Else)),
      Pool.convert(choice(Condition, Then.Result, Else.Result, Pool), T->Ty));
  return Best->Price < T->Price && isWritableThroughout(Best, Pool.semantics())
             ? Best
             : nullptr;
}

} // namespace fold
