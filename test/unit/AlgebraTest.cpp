#include "Algebra/MathFunction.h"
#include "Algebra/Polynomial.h"
#include "Notation.h"
#include "gtest/gtest.h"

using llvm::APFloat;
using llvm::APInt;

namespace fold {
namespace {

Integer number(int64_t N) { return Integer(N); }

TEST(Integer, ConvertsBitsOfAnyWidth) {
  for (const unsigned Width : {1U, 7U, 32U, 63U, 64U, 65U, 128U, 200U})
    for (const bool Signed : {false, true}) {
      const Interval Range = Interval::ofWidth(Width, Signed);
      const APInt Most =
          Signed ? APInt::getSignedMaxValue(Width) : APInt::getMaxValue(Width);
      EXPECT_TRUE(toInteger(Most, Signed) == Range.Max) << Width;
      EXPECT_TRUE(toInteger(Most + 1, Signed) == Range.Min) << Width;
      EXPECT_TRUE(Range.Max - Range.Min + 1 == powerOfTwo(Width)) << Width;
      EXPECT_TRUE(toBits(Range.Max, Width) == Most) << Width;
      EXPECT_TRUE(toBits(Range.Min - 1, Width) == Most) << Width;
    }
}

TEST(Integer, KnowsPowersOfTwo) {
  for (const unsigned Exponent : {0U, 1U, 62U, 63U, 64U, 127U, 130U}) {
    EXPECT_EQ(exactLog2(powerOfTwo(Exponent)), Exponent);
    EXPECT_EQ(exactLog2(powerOfTwo(Exponent) * 3), std::nullopt);
    EXPECT_EQ(exactLog2(-powerOfTwo(Exponent)), std::nullopt);
  }
  EXPECT_EQ(exactLog2(Integer()), std::nullopt);
}

TEST(Integer, AgreesWithWideBitsAcrossItsRepresentations) {
  constexpr unsigned Width = 512;
  std::vector<APInt> Samples;
  for (const unsigned Exponent : {0U, 3U, 63U, 64U, 126U, 127U, 128U, 200U})
    for (const unsigned Below : {0U, 1U, 2U}) {
      Samples.push_back(APInt::getOneBitSet(Width, Exponent) - Below);
      Samples.push_back(-Samples.back());
    }
  const auto Is = [](const Integer &N, const APInt &Bits) {
    return N == toInteger(Bits, true) && toBits(N, Width) == Bits;
  };
  for (const APInt &X : Samples)
    for (const APInt &Y : Samples) {
      const Integer A = toInteger(X, true);
      const Integer B = toInteger(Y, true);
      ASSERT_TRUE((A < B) == X.slt(Y) && (A == B) == (X == Y));
      ASSERT_TRUE(Is(A + B, X + Y) && Is(A - B, X - Y) && Is(-A, -X));
      ASSERT_TRUE(Is(A * B, X * Y));
      ASSERT_TRUE(Is(gcd(A, B),
                     llvm::APIntOps::GreatestCommonDivisor(X.abs(), Y.abs())));
      if (B == 0)
        continue;
      ASSERT_TRUE(Is(A / B, X.sdiv(Y)) && Is(A % B, X.srem(Y)));
      ASSERT_TRUE(Is(floorDiv(A, B), llvm::APIntOps::RoundingSDiv(
                                         X, Y, APInt::Rounding::DOWN)));
      ASSERT_TRUE(Is(ceilDiv(A, B),
                     llvm::APIntOps::RoundingSDiv(X, Y, APInt::Rounding::UP)));
    }
}

void expectEnclosures(const Interval &A, const Interval &B) {
  for (Integer X = A.Min; X <= A.Max; X = X + 1)
    for (Integer Y = B.Min; Y <= B.Max; Y = Y + 1) {
      ASSERT_TRUE((A + B).contains(X + Y) && (A * B).contains(X * Y));
      ASSERT_TRUE(Y == 0 || (quotientRange(A, B).contains(X / Y) &&
                             remainderRange(A, B).contains(X % Y)));
    }
}

TEST(Interval, EnclosesEveryResult) {
  std::vector<Interval> Intervals;
  for (int Min = -5; Min <= 5; ++Min)
    for (int Max = Min; Max <= 5; ++Max)
      Intervals.push_back({number(Min), number(Max)});
  for (const Interval &A : Intervals)
    for (const Interval &B : Intervals)
      expectEnclosures(A, B);
}

TEST(Polynomial, EqualPolynomialsHaveOneForm) {
  const Polynomial X = Polynomial::atom(0);
  const Polynomial Y = Polynomial::atom(1);
  EXPECT_TRUE((X + Y) * (X - Y) == X * X - Y * Y);
  EXPECT_TRUE((X * Y - Y * X).isZero());
  EXPECT_TRUE((X + number(3)).constant() == 3);
  EXPECT_EQ((X + Y - X).asAtom(), 1U);
  EXPECT_TRUE((X * Y * number(6) - X * X * number(4)).content() ==
              (Summand{number(2), {0}}));
}

TEST(Polynomial, DividesOnlyWithoutFractions) {
  const Polynomial X = Polynomial::atom(0);
  const Polynomial Y = Polynomial::atom(1);
  EXPECT_TRUE(exactQuotient(X * X - Y * Y, X + Y) == X - Y);
  EXPECT_FALSE(exactQuotient(X * number(3), number(2)));
  EXPECT_FALSE(exactQuotient(X, Polynomial()));
  const Split Parts =
      splitOff(X * Y * number(4) + X * number(3) + Y, X * number(2));
  EXPECT_TRUE(Parts.Multiple == Y * number(2));
  EXPECT_TRUE(Parts.Rest == X * number(3) + Y);
}

std::optional<int64_t> valueOf(const char *Constant, Semantics Dialect = {}) {
  Notation Text(Dialect);
  const std::optional<Integer> N = Text.parse(Constant)->asInteger();
  return N ? std::optional(static_cast<int64_t>(*N)) : std::nullopt;
}

TEST(Evaluate, FollowsC) {
  EXPECT_EQ(valueOf("-7 / 2"), -3);
  EXPECT_EQ(valueOf("-7 % 2"), -1);
  EXPECT_EQ(valueOf("-7 >> 1"), -4);
  EXPECT_EQ(valueOf("0u - 1"), 4294967295);
  EXPECT_EQ(valueOf("-1 < 0u"), 0);
  EXPECT_EQ(valueOf("-1l < 0u"), 1);
  EXPECT_EQ(valueOf("(uchar)-1 + 1"), 65536);
  EXPECT_EQ(valueOf("(bool)2"), 1);
}

TEST(Evaluate, GivesNothingForWhatIsUndefined) {
  for (const char *Text :
       {"1 / 0", "1u % 0", "2147483647 + 1", "65536 * 32768", "1 << 32",
        "1 >> -1", "-1 << 1", "1 << 31", "(-2147483647 - 1) % -1"})
    EXPECT_EQ(valueOf(Text), std::nullopt) << Text;
  EXPECT_EQ(valueOf("2147483647 + 1", {.SignedWraps = true}), INT32_MIN);
  EXPECT_EQ(valueOf("(-2147483647 - 1) / -1", {.SignedWraps = true}),
            std::nullopt);
  EXPECT_EQ(valueOf("-1 << 1", {.SignedShiftWraps = true}), -2);
}

Scalar real(double Value) {
  return {Type::floating(Rank::Double, APFloat::IEEEdouble()),
          APFloat(Value).bitcastToAPInt()};
}

TEST(Evaluate, ConvertsFloatsOnlyInRange) {
  const Type Int = Semantics().intType();
  EXPECT_TRUE(convertScalar(real(-2.75), Int).value().asInteger() == -2);
  EXPECT_FALSE(convertScalar(real(2147483648.0), Int));
  EXPECT_FALSE(Scalar::of(real(0).Ty, powerOfTwo(53) + 1).Exact);
}

std::optional<double> call(const char *Name, llvm::ArrayRef<Scalar> Arguments,
                           bool TrustLibrary = false) {
  const std::optional<Scalar> Result =
      evaluate(mathFunctionNamed(Name).value(), Arguments, TrustLibrary);
  return Result ? std::optional(Result->asFloat().convertToDouble())
                : std::nullopt;
}

TEST(MathFunction, FoldsWhatEveryLibraryAgreesOn) {
  EXPECT_EQ(call("sqrt", real(2)), 0x1.6a09e667f3bcdp+0);
  EXPECT_EQ(call("pow", {real(2), real(-3)}), 0.125);
  EXPECT_EQ(call("round", real(-2.5)), -3.0);
  EXPECT_EQ(call("exp", real(1)), std::nullopt);
  EXPECT_EQ(call("exp", real(1), true), 0x1.5bf0a8b145769p+1);
  EXPECT_EQ(call("fmin", {real(0.0), real(-0.0)}), std::nullopt);
}

TEST(MathFunction, LeavesErrorsToTheLibrary) {
  EXPECT_EQ(call("sqrt", real(-1), true), std::nullopt);
  EXPECT_EQ(call("log", real(0), true), std::nullopt);
  EXPECT_EQ(call("exp", real(1000), true), std::nullopt);
  EXPECT_EQ(call("exp2", real(-1070), true), std::nullopt);
  EXPECT_FALSE(evaluate(mathFunctionNamed("abs").value(),
                        Scalar::of(Semantics().intType(), number(INT32_MIN)),
                        true));
}

} // namespace
} // namespace fold
