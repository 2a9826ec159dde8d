// Index expressions that split numbers into digits and fuse them again, as the
// loop transformations of a tensor compiler do.

#include "Notation.h"
#include "Random.h"
#include "Simplify/Simplify.h"
#include "Validate/Counterexample.h"
#include "gtest/gtest.h"
#include <iostream>

namespace fold {
namespace {

using Texts = std::vector<std::string>;

/// Builds a long expression together with its short form.
class IndexProblem {
public:
  explicit IndexProblem(uint64_t Seed) : Choose(Seed) {
    TypeName = Choose.among({"int", "int", "long", "unsigned", "ulong"});
    const bool Signed = TypeName.front() != 'u';
    // A product of unsigned variables may wrap, and is then no radix.
    const int Symbolic = Signed ? Choose.among({0, 0, 1, 2}) : 0;
    for (int Count = Choose.between(1, 4); Count > 0; --Count)
      Radices.push_back(Choose.between(1, 2) <= Symbolic
                            ? "n" + std::to_string(Count)
                            : std::to_string(Choose.among(
                                  {2, 3, 4, 5, 7, 8, 10, 16, 24, 32, 60})));
    if (Signed && Choose.oneIn(3))
      fuseThenSplit();
    else
      splitThenFuse();
  }

  std::string TypeName;
  std::string Facts;
  std::string Long;
  std::string Short;

private:
  std::string joined(Texts Parts, const char *Operator) {
    Choose.shuffle(Parts);
    return "(" + llvm::join(Parts, Operator) + ")";
  }

  /// The product of the radices from \p Low up to \p High, not included.
  std::string stride(size_t Low, size_t High) {
    return joined({Radices.begin() + Low, Radices.begin() + High}, " * ");
  }

  std::string above(std::string Number, size_t Place) {
    if (Place != 0 && Choose.oneIn(2))
      return Number + " / " + stride(0, Place);
    for (size_t Below = 0; Below < Place; ++Below)
      Number += " / " + Radices[Below];
    return Number;
  }

  std::string digit(const std::string &Number, size_t Place) {
    if (Place == Radices.size())
      return "(" + above(Number, Place) + ")";
    if (Choose.oneIn(3))
      return "(" + above(Number + " % " + stride(0, Place + 1), Place) + ")";
    return "(" + above(Number, Place) + " % " + Radices[Place] + ")";
  }

  /// The summands of the number with these digits, the lowest at \p Low.
  Texts fused(const Texts &Digits, size_t Low) {
    if (Choose.oneIn(2)) {
      Texts Summands = {Digits.front()};
      for (size_t Place = 1; Place < Digits.size(); ++Place)
        Summands.push_back(
            joined({Digits[Place], stride(Low, Low + Place)}, " * "));
      return Summands;
    }
    Texts Summands = {Digits.back()};
    for (size_t Place = Digits.size() - 1; Place-- > 0;)
      Summands = {
          joined({joined(Summands, " + "), Radices[Low + Place]}, " * "),
          Digits[Place]};
    return Summands;
  }

  /// Some neighbouring digits of a number, or all of them.
  void splitThenFuse() {
    const std::string Number =
        Choose.among({"i", "i", "(i + j)", "(i * 1024 + j)", "(i * w + j)"});
    const int Top = Radices.size();
    const int Low = Choose.oneIn(4) ? Choose.between(0, Top - 1) : 0;
    const int High = Choose.oneIn(4) ? Choose.between(Low + 1, Top) : Top;
    Texts Digits;
    for (int Place = Low; Place <= High; ++Place)
      Digits.push_back(digit(Number, Place));
    Short = Number + (Low == 0 ? "" : " / " + stride(0, Low)) +
            (High == Top ? "" : " % " + stride(Low, High + 1));
    // Bounds keep the products of radices in the short form from overflowing.
    if (Low != 0 || High != Top)
      for (const std::string &Radix : Radices)
        bound(Radix, "1", "100");
    embed(fused(Digits, Low));
  }

  /// One digit of a number that is made of loop counters.
  void fuseThenSplit() {
    Texts Digits;
    for (const std::string &Radix : Radices) {
      Digits.push_back("i" + std::to_string(Digits.size()));
      bound(Digits.back(), "0", Radix);
    }
    Digits.emplace_back("top");
    Facts += "top >= 0";
    const size_t Place = Choose.between(0, Radices.size());
    Short = Digits[Place];
    embed({digit(joined(fused(Digits, 0), " + "), Place)});
  }

  void bound(const std::string &Name, const std::string &Least,
             const std::string &Limit) {
    if (!llvm::isDigit(Name.front()))
      Facts += Name + " >= " + Least + "," + Name + " < " + Limit + ",";
  }

  /// Signed summands among the digits could not be reordered without overflow.
  void embed(Texts Summands) {
    const bool Mingles = TypeName.front() == 'u';
    if (!Mingles)
      Summands = {joined(Summands, " + ")};
    for (const char *Other : {"base", "row * pitch"})
      if (Choose.oneIn(3)) {
        Summands.emplace_back(Other);
        Short += std::string(" + ") + Other;
      }
    Long = joined(Summands, " + ");
  }

  Random Choose;
  Texts Radices;
};

TEST(Index, SplitAndFusedIndicesComeBack) {
  const Seeds Run(1000);
  uint64_t Reached = 0;
  for (uint64_t Seed = Run.First; Seed < Run.First + Run.Count; ++Seed) {
    const IndexProblem Problem(Seed);
    Notation Text;
    const Term Long = Text.parse(Problem.Long, Problem.TypeName);
    const std::vector<Fact> Facts =
        Text.parseFacts(Problem.Facts, Problem.TypeName);
    const Term Short = Text.parse(Problem.Short, Problem.TypeName);
    const Term Result = simplify(Long, Text.pool(), {.Facts = Facts}).After;
    const std::string Story = "FOLD_SEED=" + std::to_string(Seed) + ": " +
                              Problem.TypeName + " {" + Problem.Facts + "} " +
                              Text.print(Long) + "\n  " + Text.print(Result);
    // The short form with its products of constants folded.
    const Term Goal = simplify(Short, Text.pool()).After;
    if (Result->Price.Operators <= Goal->Price.Operators)
      ++Reached;
    else
      std::cout << Story << "\n  instead of " << Text.print(Goal) << "\n";

    int Samples = 0;
    findInput(Long, Facts, Text.pool().semantics(), [&](const Input &At) {
      const std::optional<Scalar> Before = At.evaluate(Long);
      for (const Term Other : {Result, Short}) {
        const std::optional<Scalar> After = At.evaluate(Other);
        EXPECT_TRUE(!Before || (After && isSameValue(*Before, *After)))
            << Story;
      }
      return ++Samples == 20;
    });
  }
  std::cout << Reached << " of " << Run.Count << " reach the short form\n";
  EXPECT_GE(Reached * 100, Run.Count * 95);
}

} // namespace
} // namespace fold
