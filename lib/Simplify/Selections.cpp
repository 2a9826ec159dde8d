#include "Simplify/Selections.h"
#include "Simplify/Logic.h"
#include "llvm/ADT/STLExtras.h"
#include <random>

namespace fold {
namespace {

/// Larger terms usually list cases, and seldom repeat one.
constexpr uint64_t MaxOperators = 64;
/// How many tests one proof by cases may split on, along one path.
constexpr unsigned MaxCaseDepth = 7;
constexpr unsigned SampleCount = 24;

constexpr OpSet Associative = {Op::Add, Op::Multiply, Op::BitAnd, Op::BitOr,
                               Op::BitXor};

/// The operator of the chain that \p T heads; `a - b` heads a sum.
Op chainOf(Term T) { return T->is(Op::Subtract) ? Op::Add : T->Kind; }

/// \p T without its operand \p Member, where \p T is a chain of \p Chain; or
/// null.
Term without(Term T, Op Chain, Term Member, TermPool &Pool) {
  if (chainOf(T) != Chain)
    return nullptr;
  const bool Subtracts = T->is(Op::Subtract);
  if (!Subtracts && llvm::is_contained(T->Operands, Member))
    return T->left() == Member ? T->right() : T->left();
  if (const Term Left = without(T->left(), Chain, Member, Pool))
    return Pool.withOperands(T, {Left, T->right()});
  const Term Right =
      Subtracts ? nullptr : without(T->right(), Chain, Member, Pool);
  return Right ? Pool.withOperands(T, {T->left(), Right}) : nullptr;
}

/// Takes the same operand out of two chains, wherever it stands in them.
void hoistFromChains(Term Then, Term Else, Candidates &Out) {
  TermPool &Pool = Out.pool();
  const Term If = Out.subject()->left();
  const Op Chain = chainOf(Then);
  forEachPart(Then, [&](Term Member) {
    const Term Rests[] = {without(Then, Chain, Member, Pool),
                          without(Else, Chain, Member, Pool)};
    if (!Rests[0] || !Rests[1])
      return chainOf(Member) == Chain;
    const auto Join = [&](Term Rest) {
      return Member == Then->right() ? Pool.apply(Chain, {Rest, Member})
                                     : Pool.apply(Chain, {Member, Rest});
    };
    // The new order of operands may overflow where the old one did not.
    const auto IsDefinedIf = [&](bool Holds) {
      Prover There = Out.prover().under(If, Holds);
      There.assumeDefined(Holds ? Then : Else);
      return There.isDefined(Join(Rests[Holds ? 0 : 1]));
    };
    const Term Result = Join(Pool.apply(Op::Select, {If, Rests[0], Rests[1]}));
    if (Out.wouldGain(Result) && IsDefinedIf(true) && IsDefinedIf(false))
      Out.offer(Result, Law::HoistOperation, RuleGroup::Logic);
    return false;
  });
}

/// The lesser of `x / 4` and `y / 4` is the lesser of `x` and `y`, divided.
void hoistMonotone(Candidates &Out) {
  TermPool &Pool = Out.pool();
  const Term If = Out.subject()->left();
  const Term Then = Out.subject()->Operands[1];
  const Term Else = Out.subject()->right();
  if (!If->isIn({Op::Less, Op::Greater, Op::LessEqual, Op::GreaterEqual}) ||
      Then == Else || !llvm::is_contained(If->Operands, Then) ||
      !llvm::is_contained(If->Operands, Else) ||
      !Then->isIn({Op::Divide, Op::ShiftRight}) || Then->Kind != Else->Kind ||
      Then->right() != Else->right())
    return;
  NormalForm &Form = Out.prover().normalForm();
  if (Then->is(Op::Divide) &&
      !Form.bounds().isPositive(Form.valueOf(Then->right())))
    return;
  const Term Inner =
      Pool.withOperands(If, {If->left()->left(), If->right()->left()});
  Out.offer(
      Pool.withOperands(
          Then, {Pool.apply(Op::Select, {Inner, Then->left(), Else->left()}),
                 Then->right()}),
      Law::HoistMonotone, RuleGroup::Logic);
}

/// `p ? (q ? x : y) : y` is `p && q ? x : y`, and `p ? x : (q ? x : y)` is
/// `p || q ? x : y`.
void mergeSelections(Candidates &Out) {
  const Term T = Out.subject();
  for (const unsigned Nested : {1, 2}) {
    const Term Inner = T->Operands[Nested];
    if (!Inner->is(Op::Select) ||
        Inner->Operands[3 - Nested] != T->Operands[3 - Nested])
      continue;
    const Term If = Out.pool().apply(Nested == 1 ? Op::And : Op::Or,
                                     {T->left(), Inner->left()});
    Out.offer(Out.pool().withOperands(Inner,
                                      {If, Inner->Operands[1], Inner->right()}),
              Law::MergeSelections, RuleGroup::Logic);
  }
}

/// The first test in the condition \p T whose outcome \p Here leaves open.
Term openTestIn(Term T, Prover &Here) {
  if (T->is(Op::Not))
    return openTestIn(T->left(), Here);
  if (!T->isIn({Op::And, Op::Or}))
    return T;
  return openTestIn(Here.decide(T->left()) ? T->right() : T->left(), Here);
}

bool agreeInEveryCase(Term A, Term B, Prover &Here, unsigned Depth);

bool agreeWhetherOrNot(Term Test, Term A, Term B, Prover &Here,
                       unsigned Depth) {
  const auto AgreeIf = [&](bool Holds) {
    Prover There = Here.under(Test, Holds);
    There.assumeDefined(A);
    There.assumeDefined(B);
    return agreeInEveryCase(A, B, There, Depth + 1);
  };
  return Depth < MaxCaseDepth && Here.budget().spend(16) && AgreeIf(true) &&
         AgreeIf(false);
}

/// Whether \p A and \p B, which are both defined, are equal.
bool agreeInEveryCase(Term A, Term B, Prover &Here, unsigned Depth) {
  while (A != B) {
    const Term If = firstCondition(A) ? firstCondition(A) : firstCondition(B);
    if (!If)
      break;
    const std::optional<bool> Holds = Here.decide(If);
    if (!Holds)
      return agreeWhetherOrNot(openTestIn(If, Here), A, B, Here, Depth);
    A = resolveSelections(A, If, *Holds, Here.pool());
    B = resolveSelections(B, If, *Holds, Here.pool());
  }
  if (A == B)
    return true;
  if (!A->Ty.isBool())
    return Here.normalForm().areEqual(A, B);
  const std::optional<bool> First = Here.decide(A);
  const std::optional<bool> Second = Here.decide(B);
  if (First || Second)
    return First == Second;
  return agreeWhetherOrNot(openTestIn(A, Here), A, B, Here, Depth);
}

/// Rules out most wrong guesses by running them, which is much cheaper than a
/// proof that fails.
class Screen {
public:
  Screen(Term T, const Prover &Here) : Here(Here) {
    forEachPart(T, [this](Term Part) {
      if (const std::optional<Integer> N = Part->asInteger())
        Landmarks.push_back(*N);
      return true;
    });
  }

  bool mayAgree(Term A, Term B) const {
    for (unsigned Sample = 0; Sample < SampleCount; ++Sample) {
      const std::optional<Scalar> Old = run(A, Sample);
      const std::optional<Scalar> New = run(B, Sample);
      if (Old && (!New || !isSameValue(*Old, *New)) && isPossible(Sample))
        return false;
    }
    return true;
  }

private:
  std::optional<Scalar> run(Term T, unsigned Sample) const {
    const Semantics &Dialect = Here.pool().semantics();
    return evaluate(T, Dialect, [&](Term Leaf) {
      std::minstd_rand Choose(((Leaf->Id + 1) * 2654435761U) ^
                              (Sample * 40503));
      Choose.discard(2);
      Integer N = static_cast<int64_t>(Choose() % 7) - 2;
      N += Landmarks[Choose() % Landmarks.size()];
      return Scalar::of(
          Leaf->Ty.element(),
          Leaf->Ty.Signed && !Dialect.Assume.contains(Assumption::NonNegative)
              ? N
              : abs(N));
    });
  }

  bool isPossible(unsigned Sample) const {
    return llvm::all_of(Here.facts(), [&](const Fact &F) {
      const std::optional<Scalar> Value = run(F.Condition, Sample);
      return Value && !Value->isZero();
    });
  }

  const Prover &Here;
  llvm::SmallVector<Integer> Landmarks = {Integer()};
};

/// The forms of \p T in which one `?:` has less to decide.
llvm::SmallVector<Term> guessesFor(Term T, TermPool &Pool) {
  llvm::SmallVector<Term> Guesses;
  if (T->Ty.isBool())
    Guesses = {Pool.boolean(false), Pool.boolean(true)};
  const auto Replace = [&](Term Old, Term New) {
    Guesses.push_back(Pool.replace(T, [&](Term Part) -> Term {
      if (Part == Old)
        return New;
      return Part->isIn({Op::Barrier, Op::Call}) ? Part : nullptr;
    }));
  };
  forEachPart(T, [&](Term Part) {
    if (Part->is(Op::Select) && Part->Ty.isInteger()) {
      const Term Then = Part->Operands[1];
      Replace(Part, Then);
      Replace(Part, Part->right());
      if (const Term If = Part->left();
          T->Ty.isBool() && isIntegerComparison(If))
        for (const Op Kind : {Op::Less, Op::Greater, Op::LessEqual,
                              Op::GreaterEqual, Op::Equal, Op::NotEqual})
          Guesses.push_back(Pool.make(Kind, If->Ty, If->Operands));
      if (Part->left()->isIn({Op::And, Op::Or}))
        for (const Term Test : Part->left()->Operands)
          Replace(Part, Pool.withOperands(Part, {Test, Then, Part->right()}));
    }
    return Part->Contains.contains(Op::Select) &&
           !Part->isIn({Op::Barrier, Op::Call});
  });
  return Guesses;
}

} // namespace

void hoistFromArms(Candidates &Out) {
  hoistMonotone(Out);
  mergeSelections(Out);
  TermPool &Pool = Out.pool();
  const Term If = Out.subject()->left();
  Term Then = Out.subject()->Operands[1];
  Term Else = Out.subject()->right();
  if (Then->is(Op::Convert) && Else->is(Op::Convert)) {
    Then = Then->left();
    Else = Else->left();
  }
  if (Then->Ty != Else->Ty || Then->Operands.empty() || Then->isKnown() ||
      Else->isKnown() || Out.subject()->Price.Operators > MaxOperators ||
      !Then->Ty.isInteger() || !Then->left()->Ty.isInteger() ||
      Then->isIn(BranchOps) || Then->Kind < Op::Plus)
    return;
  if (Then->Kind == Else->Kind)
    for (unsigned Index = 0; Index < Then->Operands.size(); ++Index) {
      llvm::SmallVector<Term, 3> Operands = Then->Operands;
      const Term Other = Operands[Index] = Else->Operands[Index];
      if (Operands != Else->Operands || Other->Ty != Then->Operands[Index]->Ty)
        continue;
      Operands[Index] =
          Pool.apply(Op::Select, {If, Then->Operands[Index], Other});
      Out.offer(Pool.apply(Then->Kind, Operands), Law::HoistOperation,
                RuleGroup::Logic);
    }
  if (Associative.contains(chainOf(Then)))
    hoistFromChains(Then, Else, Out);
}

void simplifyByCases(Candidates &Out) {
  const Term T = Out.subject();
  Prover &Here = Out.prover();
  if (!T->Contains.contains(Op::Select) || T->Price.Operators > MaxOperators ||
      !(mayGainBySplitting(T) || Here.hasFactsOn(T)))
    return;
  const Screen Samples(T, Here);
  for (const Term Guess : guessesFor(T, Out.pool()))
    if (Out.wouldGain(Guess) && Here.budget().spend(T->Price.Operators) &&
        Samples.mayAgree(T, Guess) && Here.isDefined(Guess) &&
        agreeInEveryCase(T, Guess, Here, 0))
      Out.offer(Guess, Law::SameInEveryCase, RuleGroup::Logic);
}

} // namespace fold
