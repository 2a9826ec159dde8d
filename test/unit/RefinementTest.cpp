// The engine on random terms, judged at every input.

#include "Validate/Refinement.h"
#include "RandomTerm.h"
#include "Simplify/Simplify.h"
#include "Tabulation.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"
#include <iostream>

namespace fold {
namespace {

std::string describeInput(size_t Input, Term After, RandomTerm &Case,
                          Tabulation &Table) {
  const auto Show = [&](Term T) {
    const int32_t N = Table.valuesOf(T)[Input];
    return N == Tabulation::Undefined ? "undefined" : std::to_string(N);
  };
  std::string Text = Show(Case.Subject) + " becomes " + Show(After) + " at";
  for (const Term Leaf : Case.Leaves)
    Text += " " + Case.Text.print(Leaf) + "=" + Show(Leaf);
  return Text;
}

/// Whether C reads the text of \p T as \p T means it. The conversions around
/// the whole are left to its context.
bool survivesPrinting(Term T, RandomTerm &Case, Tabulation &Table) {
  while (T->is(Op::Convert))
    T = T->left();
  return T->is(Op::Constant) ||
         !Table.findDifference(T, Case.Text.parse(Case.Text.print(T)), {});
}

std::string storyOf(uint64_t Seed, RandomTerm &Case, Term Result) {
  return "FOLD_SEED=" + std::to_string(Seed) + ": " + Case.describe() + "\n  " +
         Case.Text.print(Result) + "\n  ";
}

void expectRefinement(uint64_t Seed, RandomTerm &Case, Term Result) {
  ASSERT_TRUE(Result->Ty == Case.Subject->Ty) << storyOf(Seed, Case, Result);
  Tabulation Table(Case.Leaves, Case.Text.pool().semantics());
  if (const std::optional<size_t> Input =
          Table.findDifference(Case.Subject, Result, Case.Facts))
    ADD_FAILURE() << "unsound: " << storyOf(Seed, Case, Result)
                  << describeInput(*Input, Result, Case, Table);
  if (!survivesPrinting(Result, Case, Table) &&
      survivesPrinting(Case.Subject, Case, Table))
    ADD_FAILURE() << "unwritable: " << storyOf(Seed, Case, Result);
}

TEST(Refinement, RandomTermsKeepTheirValuesAndReachAFixedPoint) {
  const Seeds Run(20000);
  uint64_t Simplified = 0;
  llvm::StringSet<> Reached;
  for (uint64_t Seed = Run.First; Seed < Run.First + Run.Count; ++Seed) {
    RandomTerm Case(Seed);
    TermPool &Pool = Case.Text.pool();
    const SimplifyOptions How{.Facts = Case.Facts};
    const Derivation First = simplify(Case.Subject, Pool, How);
    if (First.After == Case.Subject)
      continue;
    ++Simplified;
    for (const Step &Next : First.Steps) {
      Reached.insert(Next.Name);
      for (const llvm::StringRef Name : namesOf(Next.Supporting))
        Reached.insert(Name);
    }
    expectRefinement(Seed, Case, First.After);
    const Term Second = simplify(First.After, Pool, How).After;
    if (Second != First.After && !First.GaveUp)
      ADD_FAILURE() << "unfinished: " << storyOf(Seed, Case, First.After)
                    << Case.Text.print(Second);
  }
  std::cout << Simplified << " of " << Run.Count << " terms were simplified\n";
  EXPECT_GE(Simplified, Run.Count / 3);
  // A replay of a few seeds cannot reach them all.
  for (const Law L : AllLaws)
    EXPECT_TRUE(Run.Count < 20000 || Reached.contains(nameOf(L)))
        << "no term reaches " << nameOf(L).str();
}

TEST(Refinement, HoldsUnderTheAssumptions) {
  const Seeds Run(3000);
  for (uint64_t Seed = Run.First; Seed < Run.First + Run.Count; ++Seed) {
    RandomTerm Case(Seed, {Seed % 4 == 0 ? Assumption::NonNegative
                                         : Assumption::NoOverflow});
    TermPool &Pool = Case.Text.pool();
    const Derivation Done = simplify(Case.Subject, Pool, {.Facts = Case.Facts});
    EXPECT_FALSE(!Done.Steps.empty() &&
                 findCounterexample(Done, Pool.semantics()))
        << "unsound: " << storyOf(Seed, Case, Done.After);
  }
}

TEST(Refinement, HoldsWhenStepsAreRefusedAndTheBudgetRunsOut) {
  const Seeds Run(5000);
  for (uint64_t Seed = Run.First; Seed < Run.First + Run.Count; ++Seed) {
    RandomTerm Case(Seed);
    Random Choose(~Seed);
    const Term Result =
        simplify(Case.Subject, Case.Text.pool(),
                 {.Facts = Case.Facts,
                  .Permits = [&](const Step &) { return !Choose.oneIn(4); },
                  .Steps = Choose.between(0, 1 << Choose.between(0, 10))})
            .After;
    if (Result != Case.Subject)
      expectRefinement(Seed, Case, Result);
  }
}

TEST(Refinement, TheJudgeSeesWrongRewrites) {
  const auto Differs = [](const char *Before, const char *After,
                          const char *Facts = "") {
    Notation Text({.IntWidth = 4});
    const std::array Leaves = {Text.parse("a"), Text.parse("b")};
    return Tabulation(Leaves, Text.pool().semantics())
        .findDifference(Text.parse(Before), Text.parse(After),
                        Text.parseFacts(Facts))
        .has_value();
  };
  EXPECT_TRUE(Differs("a / 2", "a >> 1"));
  EXPECT_FALSE(Differs("a / 2", "a >> 1", "a >= 0"));
  EXPECT_TRUE(Differs("a", "a + b - b"));
  EXPECT_FALSE(Differs("a + b - b", "a"));
  EXPECT_TRUE(Differs("a % (b * 2) % b", "a % b"));
  EXPECT_TRUE(Differs("a && b", "b && a"));
}

} // namespace
} // namespace fold
