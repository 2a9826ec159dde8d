#include "Simplify/Simplify.h"
#include "Notation.h"
#include "Simplify/Limits.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

namespace fold {
namespace {

std::string simplified(const std::string &Input, const char *Type = "int",
                       const char *Facts = "") {
  Notation Text;
  const Term T = Text.parse(Input, Type);
  return Text.print(
      simplify(T, Text.pool(), {.Facts = Text.parseFacts(Facts, Type)}).After);
}

TEST(Simplify, RecombinesAWrappedNumberInsideASum) {
  EXPECT_EQ(simplified("(i + j) / 16 * 16 + base + (i + j) % 16", "unsigned"),
            "i + j + base");
}

TEST(Simplify, LearnsFromWhatItHasSimplified) {
  EXPECT_EQ(simplified("(c & (c | c)) < 4 && (c & (c | c)) < 16"), "c < 4");
  EXPECT_EQ(simplified("(8 | a) - (8 & a) + a < b + a"), "(a ^ 8) < b");
}

TEST(Simplify, KeepsTheSidesOfAComparison) {
  EXPECT_EQ(simplified("!(a > 0)"), "a <= 0");
  EXPECT_EQ(simplified("a == b || a > b"), "a >= b");
}

TEST(Simplify, LosesNoConversionUnderAnother) {
  EXPECT_NE(simplified("(int)a * 1u - (int)a * 1u / c * c", "long"),
            "(int)a % c");
}

TEST(Simplify, LeavesWhatIsNeverDefined) {
  EXPECT_EQ(simplified("0 / 0"), "0 / 0");
  EXPECT_EQ(simplified("-2147483647 << 3"), "-2147483647 << 3");
}

TEST(Simplify, LetsTwoConversionsCancel) {
  Notation Text;
  const Term A = Text.parse("a", "uchar");
  const Term Stored = Text.pool().convert(Text.parse("a * 1"), A->Ty);
  EXPECT_EQ(simplify(Stored, Text.pool()).After, A);
}

TEST(Simplify, KnowsTheRangesOfTypes) {
  EXPECT_EQ(simplified("c / 65536", "uchar"), "0");
  EXPECT_EQ(simplified("c >> 16", "uchar"), "0");
  EXPECT_EQ(simplified("c & 65535", "uchar"), "c");
  EXPECT_EQ(simplified("c <= 65535", "uchar"), "1");
  EXPECT_EQ(simplified("i >= 0u"), "1");
}

TEST(Simplify, ResolvesADividendInTheSecondPeriod) {
  EXPECT_EQ(simplified("i % n", "int", "n > 0, i >= n, i < 2 * n"), "i - n");
  EXPECT_EQ(simplified("i % n", "int", "n > 0, i >= n, i <= 2 * n"), "i % n");
}

TEST(Simplify, ComparesBitsAndQuotients) {
  EXPECT_EQ(simplified("(n & 12) == 3"), "0");
  EXPECT_EQ(simplified("n >> 2 < -3"), "n < -12");
  EXPECT_EQ(simplified("u / 8 == 0", "unsigned"), "u < 8u");
  EXPECT_EQ(simplified("n / 8 == 0"), "n / 8 == 0");
}

TEST(Simplify, JoinsLowDigitsAsTheAuthorSpeltThem) {
  EXPECT_EQ(simplified("u & 255 | (u >> 8 & 255) << 8", "unsigned"),
            "u & 65535u");
  EXPECT_EQ(simplified("(u % 16 + v % 32) % 8", "unsigned"), "(u + v) % 8u");
}

TEST(Simplify, FindsTheRepeatedCaseInAList) {
  EXPECT_EQ(simplified("k != 1 && k != 2 && k != 1"), "k != 1 && k != 2");
}

/// \p Count copies of \p Format, each with its number for `{0}`.
std::string repeated(int Count, const char *Format) {
  std::string Text;
  for (int Index = 0; Index < Count; ++Index)
    Text += llvm::formatv(Format, Index + 2);
  return Text;
}

void expectEndPastTheBudget(const std::string &Start, const char *End,
                            const char *SimplerEnd) {
  Notation Text;
  const Derivation Done = simplify(Text.parse(Start + End), Text.pool());
  EXPECT_TRUE(Done.GaveUp);
  EXPECT_EQ(Text.print(Done.After), Text.print(Text.parse(Start + SimplerEnd)));
}

TEST(Budget, TheEndOfALongSumIsStillSimplified) {
  expectEndPastTheBudget(repeated(500, "x{0} / {0} + "), "i / n * n + i % n",
                         "i");
}

TEST(Budget, TheEndOfALongProductIsStillSimplified) {
  expectEndPastTheBudget(repeated(200, "(x{0} + y + {0}) * "),
                         "(i / n * n + i % n)", "i");
}

TEST(Budget, DivisorsAndCoefficientsStopGrowing) {
  Notation Text;
  Budget Work;
  NormalForm Form(Text.pool().semantics(), Work);
  const Polynomial Quotient =
      Form.valueOf(Text.parse(repeated(100, "x{0} / ") + "y"));
  EXPECT_TRUE(isManageable(Form.bounds()[Quotient.asAtom().value()].Divisor));
  EXPECT_TRUE(isManageable(
      Form.valueOf(Text.parse("x" + repeated(100, " * 1000{0}")))));
}

TEST(Budget, TheEndOfALongConditionIsStillSimplified) {
  expectEndPastTheBudget(repeated(500, "x{0} + y < {0} && "), "i < 5 && i < 9",
                         "i < 5");
}

} // namespace
} // namespace fold
