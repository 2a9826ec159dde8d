// Rules for operations that change nothing, such as `x * 1`, and for those
// that erase an operand, such as `x * 0`.

#include "Simplify/Rules/RuleTable.h"

namespace fold {
namespace {

// NOLINTBEGIN(misc-redundant-expression): a rule may repeat a variable.
// clang-format off
struct IdentityRules : RuleTable {
  using RuleTable::RuleTable;

  void identities() {
    const Liberties AnyZero = {Liberty::NoSignedZeros};
    add(RuleGroup::Identity, {
      // -0.0 + 0.0 is +0.0.
      rule("add-zero", X + 0, X).over(Numbers).needing(AnyZero),
      rule("subtract-zero", X - 0, X).over(Numbers),
      rule("add-negative-zero", X + NegativeZero, X).over(Floats),
      rule("subtract-negative-zero", X - NegativeZero, X).over(Floats).needing(AnyZero),
      rule("subtract-from-zero", 0 - X, -X).over(Numbers).needing(AnyZero),
      rule("subtract-from-negative-zero", NegativeZero - X, -X).over(Floats),
      rule("multiply-by-one", X * 1, X).over(Numbers),
      rule("divide-by-one", X / 1, X).over(Numbers),
      rule("multiply-by-minus-one", X * -1, -X).over(Numbers),
      rule("divide-by-minus-one", X / -1, -X).over(SignedOrFloats),
      rule("unary-plus", +X, X).over(Numbers),
      rule("negate-twice", -(-X), X).over(Numbers),
      rule("complement-twice", ~~X, X),
      rule("add-negation", X + -Y, X - Y).over(Numbers),
      rule("subtract-negation", X - -Y, X + Y).over(Numbers),
      rule("add-negative", X + A, X - fold(-A)).over(SignedOrFloats).when(A < 0),
      rule("subtract-negative", X - A, X + fold(-A)).over(SignedOrFloats).when(A < 0),
      rule("multiply-negations", -X * -Y, X * Y).over(Numbers),
      // With -fwrapv, -MIN / -2 is not MIN / 2.
      rule("divide-negations", -X / -Y, X / Y).over({Domain::Signed, Domain::Float}),
      rule("negate-factor", -X * A, X * fold(-A)).over(SignedOrFloats),
      rule("or-zero", X | 0, X),
      rule("xor-zero", X ^ 0, X),
      rule("and-ones", X & -1, X),
      rule("shift-left-by-zero", X << 0, X),
      rule("shift-right-by-zero", X >> 0, X),
    });
  }

  void erasures() {
    add(RuleGroup::ErasedOperand, {
      rule("subtract-itself", X - X, 0).over(Numbers).needing({Liberty::NoNaNs}),
      rule("xor-itself", X ^ X, 0),
      rule("divide-by-itself", X / X, 1),
      rule("remainder-by-itself", X % X, 0),
      rule("multiply-by-zero", X * 0, 0).over(Numbers).needing({Liberty::NoNaNs, Liberty::NoSignedZeros}),
      rule("and-zero", X & 0, 0),
      rule("divide-zero", 0 / X, 0),
      rule("remainder-of-zero", 0 % X, 0),
      rule("remainder-by-one", X % 1, 0),
      rule("remainder-by-minus-one", X % -1, 0).over(Signed),
    });
  }
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

} // namespace

void addIdentityRules(std::vector<Rule> &Rules) {
  IdentityRules Table(Rules);
  Table.identities();
  Table.erasures();
}

} // namespace fold
