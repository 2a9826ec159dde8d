// Rules that merge floating constants under fast-math, and that turn a division
// into a multiplication.

#include "Simplify/Rules/RuleTable.h"

namespace fold {
namespace {

// NOLINTBEGIN(misc-redundant-expression): a rule may repeat a variable.
// clang-format off
struct FloatRules : RuleTable {
  using RuleTable::RuleTable;

  // Integers need no such rules: the normal form merges their constants.
  void floatingAlgebra() {
    const auto Sum = [](llvm::StringRef Name, Pattern From, Pattern To) {
      return rule(Name, std::move(From), std::move(To)).over(Floats)
          .needing({Liberty::Reassociate, Liberty::NoSignedZeros});
    };
    const auto Product = [&](llvm::StringRef Name, Pattern From, Pattern To, const Pattern &Merged) {
      const bool Divides = From.Kind == Op::Divide || From.Operands.front().Kind == Op::Divide;
      Rule Result = Sum(Name, std::move(From), std::move(To)).when(isNormal(Merged));
      if (Divides)
        Result.Needs.insert(Liberty::Reciprocal);
      return Result;
    };
    add(RuleGroup::Reassociate, {
      Sum("add-add", (X + A) + B, X + fold(A + B)),
      Sum("add-subtract", (X + A) - B, X + fold(A - B)),
      Sum("subtract-add", (X - A) + B, X + fold(B - A)),
      Sum("subtract-subtract", (X - A) - B, X - fold(A + B)),
      Sum("subtract-from-add", (A - X) + B, fold(A + B) - X),
      Sum("subtract-from-subtract", (A - X) - B, fold(A - B) - X),
      Sum("subtract-sum", B - (X + A), fold(B - A) - X),
      Sum("subtract-difference", B - (X - A), fold(B + A) - X),
      Sum("subtract-difference-from", B - (A - X), X + fold(B - A)),
      Sum("add-multiples", X * A + X * B, X * fold(A + B)),
      Sum("subtract-multiples", X * A - X * B, X * fold(A - B)),
      Product("multiply-multiply", (X * A) * B, X * fold(A * B), A * B),
      Product("divide-multiply", (X / A) * B, X * fold(B / A), B / A),
      Product("multiply-divide", (X * A) / B, X * fold(A / B), A / B),
      Product("divide-divide", (X / A) / B, X / fold(A * B), A * B),
      Product("divide-into-multiply", (A / X) * B, fold(A * B) / X, A * B),
      Product("divide-into-divide", (A / X) / B, fold(A / B) / X, A / B),
    });
  }

  void reciprocals() {
    add(RuleGroup::Reciprocal, {
      rule("exact-reciprocal", X / A, X * fold(1 / A)).over(Floats).when(hasExactReciprocal(A)),
      rule("rounded-reciprocal", X / A, X * fold(1 / A)).over(Floats).when(isNormal(1 / A))
          .needing({Liberty::Reciprocal}),
    });
  }
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

} // namespace

void addFloatRules(std::vector<Rule> &Rules) {
  FloatRules Table(Rules);
  Table.floatingAlgebra();
  Table.reciprocals();
}

} // namespace fold
