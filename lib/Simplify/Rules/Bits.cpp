// Rules for masks, shifts and exclusive or.

#include "Simplify/Rules/RuleTable.h"

namespace fold {
namespace {

// NOLINTBEGIN(misc-redundant-expression): a rule may repeat a variable.
// clang-format off
struct BitRules : RuleTable {
  using RuleTable::RuleTable;

  void bits() {
    add(RuleGroup::Bitwise, {
      rule("or-ones", X | -1, -1),
      rule("xor-ones", X ^ -1, ~X),
      rule("merge-ands", (X & A) & B, X & fold(A & B)),
      rule("merge-ors", (X | A) | B, X | fold(A | B)),
      rule("merge-xors", (X ^ A) ^ B, X ^ fold(A ^ B)),
      rule("join-masks", (X & A) | (X & B), X & fold(A | B)),
      rule("mask-out-or", (X | A) & B, X & B).when((A & B) == 0),
      rule("mask-out-xor", (X ^ A) & B, X & B).when((A & B) == 0),
      rule("set-masked-bits", (X & A) | B, X | B).when((A | B) == -1),
      rule("merge-left-shifts", (X << A) << B, X << fold(A + B)).when(B < Width - A),
      rule("merge-right-shifts", (X >> A) >> B, X >> fold(A + B)).when(B < Width - A),
      rule("shift-out-all-but-sign", (X >> A) >> B, X >> fold(Width - 1)).over(Signed).when(B >= Width - A),
      rule("clear-high-bits", (X << A) >> A, X & fold(Pattern(-1) >> A)).over(Unsigned),
      rule("clear-low-bits", (X >> A) << A, X & fold(Pattern(-1) << A)).over(Unsigned),
      rule("clear-low-signed-bits", (X >> A) << A, X & fold(-(1 << A))).over(Signed),
      rule("mask-in-place", ((X >> A) & B) << A, X & fold(B << A)).over(Unsigned),
      rule("clear-bits-in-place", ((X >> A) & B) == 0, (X & fold(B << A)) == 0).over(Unsigned),
      rule("set-bits-in-place", ((X >> A) & B) != 0, (X & fold(B << A)) != 0).over(Unsigned),
      rule("subtract-masked", X - (X & A), X & fold(~A)),
      rule("negate-minus-one", -X - 1, ~X),
      rule("shift-complement", ~(~X >> Y), X >> Y).over(Signed),
      rule("xor-is-zero", (X ^ Y) == 0, X == Y),
      rule("xor-is-not-zero", (X ^ Y) != 0, X != Y),
      rule("xor-is-constant", (X ^ A) == B, X == fold(A ^ B)),
      rule("xor-is-not-constant", (X ^ A) != B, X != fold(A ^ B)),
      rule("xor-is-operand", (X ^ Y) == X, Y == 0),
      rule("xor-is-not-operand", (X ^ Y) != X, Y != 0),
      rule("xors-are-equal", (X ^ Z) == (Y ^ Z), X == Y),
      rule("xors-differ", (X ^ Z) != (Y ^ Z), X != Y),
    });
  }
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

} // namespace

void addBitRules(std::vector<Rule> &Rules) {
  BitRules Table(Rules);
  Table.bits();
}

} // namespace fold
