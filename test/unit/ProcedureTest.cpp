// Each general procedure, in every order of operands and in both spellings of a
// power of two.

#include "Notation.h"
#include "Random.h"
#include "Simplify/Conditions.h"
#include "Simplify/Simplify.h"
#include "Validate/Refinement.h"
#include "gtest/gtest.h"

namespace fold {
namespace {

/// \p T with some operands exchanged, and some unsigned shifts and masks
/// written as divisions or the other way round. Neither can add an overflow.
Term respelled(Term T, TermPool &Pool, Random &Choose) {
  llvm::SmallVector<Term, 3> Operands;
  for (const Term Operand : T->Operands)
    Operands.push_back(respelled(Operand, Pool, Choose));
  T = Pool.withOperands(T, Operands);
  if (Operands.size() != 2 || Choose.oneIn(2))
    return T;
  const Integer N = T->right()->asInteger().value_or(-2);
  const auto With = [&](Op Kind, const Integer &Constant) {
    return Pool.apply(Kind, {T->left(), Pool.number(T->Ty, Constant)});
  };
  if (!T->Ty.Signed && N >= 0) {
    if (T->is(Op::ShiftRight))
      return With(Op::Divide, powerOfTwo(static_cast<int64_t>(N)));
    if (T->is(Op::BitAnd) && exactLog2(N + 1))
      return With(Op::Remainder, N + 1);
    if (const std::optional<unsigned> Count = exactLog2(N);
        Count && T->isIn(DivisionOps))
      return T->is(Op::Divide) ? With(Op::ShiftRight, *Count)
                               : With(Op::BitAnd, N - 1);
  }
  const std::optional<Op> Mirror =
      T->isIn({Op::And, Op::Or}) ? T->Kind : infoOf(T->Kind).Mirror;
  return Mirror ? Pool.make(*Mirror, T->Ty, {T->right(), T->left()}) : T;
}

/// The operators of \p T, each counted once whatever it costs.
unsigned lengthOf(Term T) {
  unsigned Length =
      T->isKnown() || T->isIn({Op::Leaf, Op::Convert, Op::Truth}) ? 0 : 1;
  for (const Term Operand : T->Operands)
    Length += T->isKnown() ? 0 : lengthOf(Operand);
  return Length;
}

/// The variables are parameters, which need no guard.
void declare(Notation &Text, const char *Type) {
  for (const char *Name : {"i", "j", "n", "s", "x", "y", "z"})
    Text.variable(Name, Text.typeNamed(Type).value(), true);
}

void expectForm(const char *Type, const char *Input, const char *Output,
                const char *Given = "") {
  Notation Text;
  declare(Text, Type);
  const std::vector<Fact> Facts = Text.parseFacts(Given, Type);
  const Term Written = Text.parse(Input, Type);
  const Term Result = simplify(Written, Text.pool(), {.Facts = Facts}).After;
  EXPECT_EQ(Text.print(Result), Output) << Input;
  Random Choose(1);
  for (int Round = 0; Round < 12; ++Round) {
    const Term Variant = respelled(Written, Text.pool(), Choose);
    const Derivation Done = simplify(Variant, Text.pool(), {.Facts = Facts});
    ASSERT_FALSE(findCounterexample(Done, Text.pool().semantics()))
        << Text.print(Variant);
    ASSERT_LE(lengthOf(Done.After), lengthOf(Result))
        << Text.print(Variant) << " gives " << Text.print(Done.After);
  }
}

void expectKept(const char *Type, const char *Input, const char *Given = "") {
  expectForm(Type, Input, Input, Given);
}

TEST(Digits, LeaveAComparison) {
  expectForm("int", "i * 4 + x == j * 4 + y", "i == j && x == y",
             "x >= 0, x < 4, y >= 0, y < 4");
  expectForm("int", "(i * 4 + j) / 2 < 7", "i * 4 + j < 14", "i >= 0, j >= 0");
  expectForm("int", "i * 4 + j < 512", "i < 128", "j >= 0, j < 4");
  expectKept("int", "i * 4 + j < 512", "j >= 0, j < 5");
  expectForm("int", "i * n + j >= x * n", "i >= x", "j >= 0, j < n");
  expectKept("int", "i * n + j > x * n", "j >= 0, j < n");
  expectForm("int", "(i * 8 + j) / 32 < 5", "i < 20", "i >= 0, j >= 0, j < 8");
  expectForm("unsigned", "x / 8 == 3 && x % 8 == 5", "x == 29u");
}

TEST(Digits, AreReducedModuloTheDivisor) {
  expectForm("int", "(i * 21 + j) % 10", "(i + j) % 10", "i >= 0, j >= 0");
  expectKept("int", "(i * 21 + j) % 10", "i >= 0");
  expectForm("int", "(i * 4 + 4) / 5", "i", "i >= 0, i < 5");
}

TEST(Digits, AreTabulatedOverAPeriod) {
  expectForm("unsigned", "x / 2 + (x + 1) / 2", "x", "x < 1000");
  expectKept("int", "x / 2 + (x + 1) / 2");
  expectForm("int", "(x >> 1) + (x + 1 >> 1)", "x");
  expectForm("int", "1 - (i + 1) % 2", "i % 2", "i >= 0");
}

TEST(Digits, AreMirroredAndJoined) {
  expectForm("unsigned", "7 - (63 - i) / 8", "i / 8u", "i < 64");
  expectForm("int", "n - 1 - (x * n - 1 - i) % n", "i % n",
             "n > 0, i >= 0, i < x * n");
  expectForm("unsigned", "x - (x >> 3) * 8", "x & 7u");
  expectForm("int", "(x >> 2 & 3) * 4 + (x >> 4) * 16 + (x & 3)", "x");
  expectForm("int", "i * 4 + j >> 5", "i >> 3", "j >= 0, j < 4");
}

TEST(Factors, CancelAndGroup) {
  expectForm("int", "x * y * 6 / (3 * y * z)", "x * 2 / z");
  expectForm("unsigned", "x * x + x * y * 2 + y * y", "(x + y) * (x + y)");
  expectForm("unsigned", "x * i + x * j + y * i + y * j", "(i + j) * (x + y)");
}

TEST(Selections, GiveUpACommonOperation) {
  expectForm("int", "x / 3 < y / 3 ? x / 3 : y / 3", "(x < y ? x : y) / 3");
  expectForm("int", "i ? (j ? x : y) : y", "i && j ? x : y");
  expectForm("int", "x + y < x + z ? x + y : x + z", "x + (y < z ? y : z)");
  expectForm("unsigned", "n ? x + y + i : z + x", "x + (n ? y + i : z)");
}

TEST(Selections, LoseAChoiceThatNeverMatters) {
  expectForm("int", "(x < y ? x : y) > x ? (x < y ? x : y) : x", "x");
  expectForm("int", "(x > y ? x : y) == y", "x <= y");
  expectForm("int", "(x < 0 ? -x : x) >= x", "1");
  expectForm("int", "x != y && n ? x : y", "n ? x : y");
}

TEST(Conditions, AreSetsOfValues) {
  expectForm("int", "x == 3 || y || x == 1 || x == 2", "x >= 1 && x <= 3 || y");
  expectForm("int", "x < 9 && y > 0 && x != 8", "x < 8 && y > 0");
  expectForm("int", "(x < y ? -1 : x > y) <= 0", "x <= y");
  expectKept("int", "x == 1 || x == 3 || x == 5");
}

TEST(Conditions, AreMasksAndValues) {
  expectForm("unsigned", "(x & 1) == 0 && y && (x & 16) == 0",
             "(x & 17u) == 0u && y");
  expectForm("unsigned", "(x & 3) == 1 && (x & 8) != 0", "(x & 11u) == 9u");
  expectForm("unsigned", "(x & y) == y && (x & z) == z",
             "(x & (y | z)) == (y | z)");
  expectKept("unsigned", "(x & 6u) != 0u && (x & 24u) != 0u");
}

TEST(Conditions, KeepAGuard) {
  Notation Text;
  for (const char *Guarded :
       {"(x & y) == 0 && (x & z) == 0", "x != y && n ? x : y"})
    EXPECT_EQ(Text.print(simplify(Text.parse(Guarded), Text.pool()).After),
              Guarded);
}

TEST(Conditions, AreDecided) {
  const auto Decided = [](const char *Condition) {
    Notation Text;
    Budget Work;
    Prover Here(Text.pool(), Work, {});
    const Term T = Text.parse(Condition);
    Here.assumeDefined(T);
    return decideCondition(T, Here);
  };
  EXPECT_EQ(Decided("n < 0 && y && n > 5"), false);
  EXPECT_EQ(Decided("n != 1 || n != 2"), true);
  EXPECT_EQ(Decided("(n & 12) == 4 && (n & 8) != 0"), false);
  EXPECT_EQ(Decided("(n < 9 ? n : 9) > 20"), false);
  EXPECT_EQ(Decided("n < 0 || n > 5"), std::nullopt);
}

TEST(Bits, ThatNobodyLooksAtAreDropped) {
  expectForm("unsigned", "x + 64 & 12", "x & 12u");
  expectKept("unsigned", "x + 2u & 12u");
  expectForm("unsigned", "(x ^ 48) % 16", "x % 16u");
  expectForm("unsigned", "x & y | n | z & y", "(x | z) & y | n");
  expectForm("unsigned", "(x | 5) ^ 5", "x & ~5u");
}

TEST(Bits, ShiftedByAVariableAreScaled) {
  expectForm("unsigned", "x * (1u << s)", "x << s");
  expectForm("unsigned", "(x >> s << s) + (x & (1u << s) - 1)", "x");
  expectForm("unsigned", "1u << s < 256", "s < 8u");
  expectKept("unsigned", "x << s << n");
}

TEST(Bits, MixWithSums) {
  expectForm("unsigned", "(x & 6) + (x & 48)", "x & 54u");
  expectForm("unsigned", "(x & y) == (x | y)", "x == y");
  expectForm("unsigned", "(x & y) <= x", "1");
  expectForm("unsigned", "2 * (x | y) - y - x", "x ^ y");
  expectForm("int", "(x | y) + (x & y)", "x + y");
  expectForm("int", "(x ^ y) + (x & y) * 2", "x + y");
  expectForm("int", "(x & y) + (x & ~y)", "x");
}

TEST(NoOverflow, LeavesBitIdiomsTheirMeaning) {
  const auto Simplified = [](const char *Input, const char *Given = "") {
    Notation Text({.Assume = {Assumption::NoOverflow}});
    const Term T = Text.parse(Input, "unsigned");
    return Text.print(
        simplify(T, Text.pool(), {.Facts = Text.parseFacts(Given, "unsigned")})
            .After);
  };
  for (const char *Idiom :
       {"n & -n", "n | 0u - n", "n & ~n + 1u", "x + n - 1u & ~(n - 1u)",
        "(n & n - 1u) == 0u && n != 0u", "(n & 255u) - 1u >> 31",
        "x & -(n & 1u)"})
    EXPECT_GT(Simplified(Idiom).size(), 5U)
        << Idiom << " gives " << Simplified(Idiom);
  EXPECT_EQ(Simplified("(n & n - 1u) == 0u && n != 0u"),
            "(n & n - 1u) == 0u && n != 0u");
  EXPECT_EQ(Simplified("n > 0u", "(n & -n) == x"), "n > 0u");
  EXPECT_EQ(Simplified("n * x / x"), "n");
}

TEST(SharedParts, AreNotWalkedOncePerUse) {
  Notation Text;
  TermPool &Pool = Text.pool();
  const Term X = Text.parse("x");
  Term Nested = X;
  for (int Depth = 0; Depth < 100; ++Depth)
    Nested =
        Pool.apply(Op::Select, {Nested, Nested, Pool.number(X->Ty, Depth)});
  EXPECT_TRUE(simplify(Nested, Pool).GaveUp);
  EXPECT_EQ(Pool.import(Nested), Nested);
  EXPECT_TRUE(Pool.replace(Nested,
                           [&](Term Part) {
                             return Part == X ? Pool.number(X->Ty, 7) : nullptr;
                           })
                  ->equals(7));
  EXPECT_EQ(evaluate(Nested, Pool.semantics(),
                     [](Term Leaf) { return Scalar::of(Leaf->Ty, 7); })
                .value()
                .asInteger(),
            7);
}

} // namespace
} // namespace fold
