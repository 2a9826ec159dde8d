// Has the solver judge whole claims, at their real widths.

#include "Notation.h"
#include "Solver.h"
#include "Validate/SmtLib.h"
#include "gtest/gtest.h"

namespace fold {
namespace {

struct Setting {
  const char *Type = "int";
  const char *Facts = "";
  Assumptions Assumed;
};

/// "proved", "refuted", "unknown" or "inexpressible".
std::string verdictOn(const char *Before, const char *After, Encoding How,
                      Setting Given = {}) {
  Notation Text;
  Text.variable("f", Type::floating(Rank::Float, llvm::APFloat::IEEEsingle()));
  const Claim C{Text.parse(Before, Given.Type), Text.parse(After, Given.Type),
                llvm::to_vector(Text.parseFacts(Given.Facts, Given.Type)),
                Given.Assumed};
  const std::optional<Obligation> Goal =
      obligationOf(C, Text.pool().semantics(), How);
  if (!Goal)
    return "inexpressible";
  const Answer Reply = solve(Solver::Cvc5, Goal->Premises + Goal->Violation);
  if (Reply == Answer::Unknown)
    return "unknown";
  return Reply == Answer::Satisfiable ? "refuted" : "proved";
}

class Claims : public testing::TestWithParam<Encoding> {
protected:
  static std::string verdict(const char *Before, const char *After,
                             Setting Given = {}) {
    return verdictOn(Before, After, GetParam(), Given);
  }
};

TEST_P(Claims, CoverValuesAndDefinedness) {
  EXPECT_EQ(verdict("a + b - b", "a"), "proved");
  EXPECT_EQ(verdict("a", "a + b - b"), "refuted");
  EXPECT_EQ(verdict("a * 4 / 2", "a * 2", {"unsigned"}), "refuted");
  EXPECT_EQ(verdict("a && b", "b && a"), "refuted");
  EXPECT_EQ(verdict("a < 5 && a < 9 ? a : b", "a > 4 ? b : a"), "proved");
}

TEST_P(Claims, CoverBitsAndConversions) {
  EXPECT_EQ(verdict("a - (a >> 3) * 8", "a & 7"), "proved");
  EXPECT_EQ(verdict("(a | 12) - (a & 12)", "a ^ 12"), "proved");
  EXPECT_EQ(verdict("a * 8", "a << 3"), "refuted");
  EXPECT_EQ(verdict("(uchar)a", "a & 65535"), "proved");
  EXPECT_EQ(verdict("a & 65535", "(char)a"), "refuted");
}

TEST_P(Claims, CoverFactsAndFloats) {
  EXPECT_EQ(verdict("a / 2", "a >> 1"), "refuted");
  EXPECT_EQ(verdict("a / 2", "a >> 1", {.Facts = "a >= 0"}), "proved");
  EXPECT_EQ(verdict("a / 2", "a >> 1", {.Assumed = {Assumption::NonNegative}}),
            "proved");
  EXPECT_EQ(verdict("t - 1", "a", {.Facts = "t := a + 1"}), "proved");
  EXPECT_EQ(verdict("- -f", "f"), "proved");
  EXPECT_EQ(verdict("f + 0", "f"), "refuted");
  EXPECT_EQ(verdict("(int)f * 1", "(int)f"), "inexpressible");
}

INSTANTIATE_TEST_SUITE_P(Encodings, Claims,
                         testing::Values(Encoding::Integers,
                                         Encoding::BitVectors));

TEST(UnboundedClaims, ExcuseOnlyOverflow) {
  const Setting Unbounded{"unsigned", "", {Assumption::NoOverflow}};
  EXPECT_EQ(verdictOn("a * 4 / 2", "a * 2", Encoding::Integers, Unbounded),
            "proved");
  EXPECT_EQ(verdictOn("a * 4 / 2", "a", Encoding::Integers, Unbounded),
            "refuted");
}

} // namespace
} // namespace fold
