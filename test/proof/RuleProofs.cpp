// Proves each entry of the engine's own rule table.

#include "RuleObligation.h"
#include "Simplify/Rules.h"
#include "Solver.h"
#include "Validate/SmtTheories.h"
#include "gtest/gtest.h"

namespace fold {
namespace {

/// One type that a rule claims, in the theories that can describe it.
struct Model {
  std::string Name;
  std::vector<std::string> Theories;
  std::vector<Solver> Solvers = {Solver::Z3, Solver::Cvc5};
};

Model integerModel(const Rule &R, Domain Kind, unsigned Width) {
  const std::string Name = Kind == Domain::Signed     ? "signed"
                           : Kind == Domain::Unsigned ? "unsigned"
                                                      : "wrapping signed";
  const IntegerModel Ty{Width, Kind != Domain::Unsigned,
                        Kind != Domain::Signed};
  std::vector Theories = {integerTheory(Ty), bitVectorTheory(Ty)};
  // Wrapping comes free with bit-vectors; overflow and division do not.
  if (Kind != Domain::Signed && !R.Mentions.intersects(DivisionOps))
    std::swap(Theories.front(), Theories.back());
  return {Name + " of " + std::to_string(Width) + " bits", Theories};
}

/// Where narrow types stand in for the real ones.
struct Narrowing {
  bool Integers = true;
  bool Floats = true;
};

/// The solvers do not finish these rules at full width.
Narrowing narrowingOf(const Rule &R) {
  return {.Integers =
              R.Name == "merge-left-shifts" || R.Name == "merge-right-shifts",
          .Floats = R.Name == "exact-reciprocal"};
}

std::vector<Model> modelsOf(const Rule &R, Narrowing Narrow = {}) {
  std::vector<Model> Models;
  for (const Domain Kind :
       {Domain::Signed, Domain::WrappingSigned, Domain::Unsigned})
    for (const unsigned Width :
         Narrow.Integers ? std::vector{8U, 32U} : std::vector{8U, 32U, 64U})
      if (R.Types.contains(Kind))
        Models.push_back(integerModel(R, Kind, Width));
  if (R.Types.contains(Domain::Unsigned))
    Models.push_back(integerModel(R, Domain::Unsigned, 1));
  if (!R.Types.contains(Domain::Float))
    return Models;
  if (R.Needs.intersects({Liberty::Reassociate, Liberty::Reciprocal})) {
    Models.push_back({"the reals", {realTheory(R.Needs)}});
  } else if (Narrow.Floats) {
    // cvc5 has no such format.
    Models.push_back(
        {"a float of 8 bits", {floatTheory(4, 4, R.Needs)}, {Solver::Z3}});
  } else {
    const std::vector Solvers = {Solver::Cvc5, Solver::Z3};
    Models.push_back({"float", {floatTheory(8, 24, R.Needs)}, Solvers});
    Models.push_back({"double", {floatTheory(11, 53, R.Needs)}, Solvers});
  }
  return Models;
}

Answer ask(const Rule &R, const Model &M, bool ForViolation) {
  for (const Solver Which : M.Solvers)
    for (const std::string &Theory : M.Theories)
      if (const std::optional<Obligation> Goal = obligationOf(R, Theory))
        if (const Answer Reply = solve(
                Which, Goal->Premises + (ForViolation ? Goal->Violation : ""));
            Reply != Answer::Unknown)
          return Reply;
  return Answer::Unknown;
}

bool isRefuted(const Rule &R) {
  return llvm::any_of(modelsOf(R), [&](const Model &M) {
    return ask(R, M, true) == Answer::Satisfiable;
  });
}

class Rules : public testing::TestWithParam<size_t> {};

TEST_P(Rules, Hold) {
  const Rule &R = allRules()[GetParam()];
  const std::vector<Model> Models = modelsOf(R, narrowingOf(R));
  ASSERT_FALSE(Models.empty()) << "the rule claims no type";
  EXPECT_TRUE(ask(R, modelsOf(R).front(), false) == Answer::Satisfiable)
      << "the rule never applies";
  for (const Model &M : Models) {
    const Answer Reply = ask(R, M, true);
    ASSERT_FALSE(Reply == Answer::Satisfiable) << "false for " << M.Name;
    ASSERT_FALSE(Reply == Answer::Unknown)
        << "no proof for " << M.Name << "; see narrowingOf";
  }
}

std::string nameOfTest(const testing::TestParamInfo<size_t> &Info) {
  std::string Name = allRules()[Info.param].Name.str();
  std::replace(Name.begin(), Name.end(), '-', '_');
  return Name;
}

INSTANTIATE_TEST_SUITE_P(Table, Rules,
                         testing::Range<size_t>(0, allRules().size()),
                         nameOfTest);

TEST(FalseRules, LackALiberty) {
  for (const Rule &R : allRules())
    for (const Liberty Dropped :
         {Liberty::Reassociate, Liberty::Reciprocal, Liberty::NoSignedZeros,
          Liberty::NoNaNs, Liberty::NoInfinities}) {
      // The reals have no signed zeros to tell apart.
      if (!R.Needs.contains(Dropped) ||
          (Dropped == Liberty::NoSignedZeros &&
           R.Needs.contains(Liberty::Reassociate)))
        continue;
      Rule Bolder = Rule(R).over({Domain::Float});
      Bolder.Needs.erase(Dropped);
      EXPECT_TRUE(isRefuted(Bolder)) << R.Name.str();
    }
}

// NOLINTBEGIN(misc-redundant-expression): that is what rules are about.
TEST(FalseRules, AreRefuted) {
  const Pattern X{Pattern::Variable, 0};
  const Pattern Y{Pattern::Variable, 1};
  const Pattern A{Pattern::ConstantVariable, 2};
  const Pattern B{Pattern::ConstantVariable, 3};
  const Pattern P{Pattern::ConditionVariable, 4};
  const Pattern Q{Pattern::ConditionVariable, 5};
  const auto Refuted = [](Domain Kind, const Pattern &From, const Pattern &To) {
    return isRefuted({"", RuleGroup::Identity, From, To, {Kind}});
  };
  // Another value.
  EXPECT_TRUE(Refuted(Domain::Signed, X / 2, X >> 1));
  EXPECT_TRUE(Refuted(Domain::Signed, X % 8, X & 7));
  EXPECT_TRUE(Refuted(Domain::Signed, X / Y * Y, X));
  EXPECT_TRUE(Refuted(Domain::Unsigned, X * 4 / 2, X * 2));
  EXPECT_TRUE(Refuted(Domain::Unsigned, X / -1, -X));
  EXPECT_TRUE(Refuted(Domain::WrappingSigned, X + 1 > X, 1));
  EXPECT_TRUE(Refuted(Domain::WrappingSigned, -X / -Y, X / Y));
  EXPECT_TRUE(Refuted(Domain::Signed, (X << A) >> A, X));
  EXPECT_TRUE(Refuted(Domain::Float, X / X, 1));
  EXPECT_TRUE(Refuted(Domain::Float, X < Y || X > Y, X != Y));
  EXPECT_TRUE(Refuted(Domain::Float, -(X - Y), Y - X));
  // The same value, but new undefined behaviour.
  EXPECT_TRUE(Refuted(Domain::Signed, X * 8, X << 3));
  EXPECT_TRUE(Refuted(Domain::Signed, X - Y, X + -Y));
  EXPECT_TRUE(Refuted(Domain::Signed, (X + A) + B, X + (A + B)));
  EXPECT_TRUE(Refuted(Domain::WrappingSigned, -X, X / -1));
  EXPECT_TRUE(Refuted(Domain::Unsigned, (X >> A) >> B, X >> (A + B)));
  EXPECT_TRUE(Refuted(Domain::Unsigned, P && Q, Q && P));
  EXPECT_TRUE(Refuted(Domain::Unsigned, P || Q, P | Q));
}
// NOLINTEND(misc-redundant-expression)

} // namespace
} // namespace fold
