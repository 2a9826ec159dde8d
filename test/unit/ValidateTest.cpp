// The validator must reject wrong claims, and never a right one.

#include "RandomTerm.h"
#include "Simplify/Simplify.h"
#include "Tabulation.h"
#include "Validate/Refinement.h"
#include "gtest/gtest.h"

namespace fold {
namespace {

struct Setting {
  const char *Type = "int";
  const char *Facts = "";
  Assumptions Assumed;
};

bool isRejected(const char *Before, const char *After, Setting Given = {}) {
  Notation Text;
  const Claim C{Text.parse(Before, Given.Type), Text.parse(After, Given.Type),
                llvm::to_vector(Text.parseFacts(Given.Facts, Given.Type)),
                Given.Assumed};
  return findCounterexample(C, Text.pool().semantics()).has_value();
}

/// The same for `double` variables called x and y.
bool isRejectedForFloats(const char *Before, const char *After,
                         Liberties Allowed = {}) {
  Notation Text({.Allowed = Allowed});
  for (const char *Name : {"x", "y"})
    Text.variable(Name,
                  Type::floating(Rank::Double, llvm::APFloat::IEEEdouble()));
  return findCounterexample({Text.parse(Before), Text.parse(After)},
                            Text.pool().semantics())
      .has_value();
}

TEST(Validate, RejectsAnotherValue) {
  EXPECT_TRUE(isRejected("a / 2", "a >> 1"));
  EXPECT_TRUE(isRejected("a / b * b", "a"));
  EXPECT_TRUE(isRejected("a * 4 / 2", "a * 2", {"unsigned"}));
  EXPECT_TRUE(isRejected("a < 1000", "a <= 1000"));
  EXPECT_TRUE(isRejected("a & 4080", "a & 2032"));
  EXPECT_FALSE(isRejected("a / b * b + a % b", "a"));
  EXPECT_FALSE(isRejected("a * 4 / 2", "a * 2"));
}

TEST(Validate, RejectsNewUndefinedBehaviour) {
  EXPECT_TRUE(isRejected("a - b", "a + -b"));
  EXPECT_TRUE(isRejected("a % (b * 2) % b", "a % b"));
  EXPECT_TRUE(isRejected("a && b", "b && a"));
  EXPECT_FALSE(isRejected("a + b - b", "a"));
}

TEST(Validate, KeepsToTheFacts) {
  const char *const Tile = "i >= 0, i < 100, f >= 0, f < 4";
  EXPECT_FALSE(isRejected("(i * 4 + f) / 4", "i", {.Facts = Tile}));
  EXPECT_TRUE(isRejected("(i * 3 + f) / 3", "i", {.Facts = Tile}));
  EXPECT_FALSE(isRejected("t / 4", "i", {.Facts = "t := i * 4"}));
  EXPECT_TRUE(isRejected("t / 2", "i", {.Facts = "t := i * 4"}));
}

TEST(Validate, KeepsToTheAssumptions) {
  const Setting Unbounded{"unsigned", "", {Assumption::NoOverflow}};
  EXPECT_FALSE(isRejected("a * 4 / 2", "a * 2", Unbounded));
  EXPECT_TRUE(isRejected("a * 4 / 2", "a", Unbounded));
  const Setting Natural{.Assumed = {Assumption::NonNegative}};
  EXPECT_FALSE(isRejected("a / 2", "a >> 1", Natural));
  EXPECT_TRUE(isRejected("(a - 1) / 2", "a - 1 >> 1", Natural));
}

TEST(Validate, KnowsWhatEachLibertyAllows) {
  EXPECT_FALSE(isRejectedForFloats("x * 1", "x"));
  EXPECT_TRUE(isRejectedForFloats("x + 0", "x"));
  EXPECT_FALSE(isRejectedForFloats("x + 0", "x", {Liberty::NoSignedZeros}));
  EXPECT_TRUE(isRejectedForFloats("!(x < y)", "x >= y"));
  EXPECT_FALSE(isRejectedForFloats("!(x < y)", "x >= y", {Liberty::NoNaNs}));
  EXPECT_TRUE(isRejectedForFloats("x * 3 * 5", "x * 15"));
  EXPECT_FALSE(
      isRejectedForFloats("x * 3 * 5", "x * 15", {Liberty::Reassociate}));
  EXPECT_TRUE(
      isRejectedForFloats("x * 3 * 5", "x * 8", {Liberty::Reassociate}));
}

TEST(Validate, ComparesEveryLane) {
  TermPool Pool({});
  const Type Int = Pool.semantics().intType();
  Type Pair = Int;
  Pair.Lanes = 2;
  const Term V = Pool.leaf(Pair, 0);
  const auto IsNeutral = [&](int Second) {
    const Term Addend =
        Pool.constant(Pair, {Scalar::of(Int, 0), Scalar::of(Int, Second)});
    return !findCounterexample({Pool.apply(Op::Add, {V, Addend}), V},
                               Pool.semantics());
  };
  EXPECT_TRUE(IsNeutral(0));
  EXPECT_FALSE(IsNeutral(1));
}

TEST(Validate, NamesTheOneInputThatFailsAtASmallWidth) {
  Notation Text({.IntWidth = 8});
  const Claim C{Text.parse("a * 37u == 91u", "unsigned"), Text.parse("0 != 0")};
  const std::optional<Input> Found =
      findCounterexample(C, Text.pool().semantics());
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found.value().valueOf(Text.parse("a")).asInteger() * 37 % 256, 91);
}

/// Every other claim is made wrong, most likely, by forgetting its facts.
TEST(Validate, AgreesWithTabulation) {
  const Seeds Run(1000);
  unsigned Wrong = 0;
  unsigned Caught = 0;
  for (uint64_t Seed = Run.First; Seed < Run.First + Run.Count; ++Seed) {
    RandomTerm Case(Seed);
    const Semantics &Dialect = Case.Text.pool().semantics();
    Claim C{
        Case.Subject,
        simplify(Case.Subject, Case.Text.pool(), {.Facts = Case.Facts}).After};
    if (Seed % 2 == 0)
      C.Facts = llvm::to_vector(Case.Facts);
    const bool IsWrong = Tabulation(Case.Leaves, Dialect)
                             .findDifference(C.Before, C.After, C.Facts)
                             .has_value();
    const bool Rejected = findCounterexample(C, Dialect).has_value();
    EXPECT_TRUE(IsWrong || !Rejected) << Seed << ": " << Case.describe();
    Wrong += IsWrong ? 1 : 0;
    Caught += Rejected ? 1 : 0;
  }
  EXPECT_GT(Wrong, 0U);
  EXPECT_GE(Caught * 100, Wrong * 95) << Caught << " of " << Wrong;
}

} // namespace
} // namespace fold
