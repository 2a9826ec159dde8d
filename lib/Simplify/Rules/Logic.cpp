// Rules for `!`, `&&`, `||` and `?:`.

#include "Simplify/Rules/RuleTable.h"

namespace fold {
namespace {

// NOLINTBEGIN(misc-redundant-expression): a rule may repeat a variable.
// clang-format off
struct LogicRules : RuleTable {
  using RuleTable::RuleTable;

  void logic() {
    // With a NaN, every ordering is false.
    const Liberties Ordered = {Liberty::NoNaNs};
    add(RuleGroup::Logic, {
      rule("not-twice", !!P, P),
      rule("not-less", !(X < Y), X >= Y).over(Numbers).needing(Ordered),
      rule("not-less-or-equal", !(X <= Y), X > Y).over(Numbers).needing(Ordered),
      rule("not-equal", !(X == Y), X != Y).over(Numbers),
      rule("not-unequal", !(X != Y), X == Y).over(Numbers),
      rule("is-true", asNumber(P) == 1, P),
      rule("is-not-false", asNumber(P) != 0, P),
      rule("is-false", asNumber(P) == 0, !P),
      rule("is-not-true", asNumber(P) != 1, !P),
      rule("and-true", P && 1, P),
      rule("true-and", 1 && P, P),
      rule("and-false", P && 0, 0),
      rule("false-and", 0 && P, 0),
      rule("or-false", P || 0, P),
      rule("false-or", 0 || P, P),
      rule("or-true", P || 1, 1),
      rule("true-or", 1 || P, 1),
      rule("not-and-not", !(!P && Q), P || !Q),
      rule("not-or-not", !(!P || Q), P && !Q),
      rule("factor-and", (P && Q) || (P && R), P && (Q || R)),
      rule("factor-or", (P || Q) && (P || R), P || (Q && R)),
      rule("factor-last-and", (P && R) || (Q && R), (P || Q) && R),
      rule("factor-last-or", (P || R) && (Q || R), (P && Q) || R),
      rule("less-or-equal", X < Y || X == Y, X <= Y).over(Numbers),
      rule("equal-or-less", X == Y || X < Y, X <= Y).over(Numbers),
      rule("at-most-and-at-least", X <= Y && X >= Y, X == Y).over(Numbers),
      rule("at-most-and-unequal", X <= Y && X != Y, X < Y).over(Numbers),
      rule("unequal-and-at-most", X != Y && X <= Y, X < Y).over(Numbers),
    });
  }

  void selections() {
    add(RuleGroup::Logic, {
      rule("select-first", select(1, X, Y), X).over(Numbers),
      rule("select-second", select(0, X, Y), Y).over(Numbers),
      rule("select-same", select(P, X, X), X).over(Numbers),
      rule("select-truth", select(P, 1, 0), P),
      rule("select-falsehood", select(P, 0, 1), !P),
      rule("select-negated", select(!P, X, Y), select(P, Y, X)).over(Numbers),
      rule("select-or", select(P, 1, Q), P || Q),
      rule("select-and", select(P, Q, 0), P && Q),
      rule("select-or-number", select(P, 1, asNumber(Q)), P || Q),
      rule("select-and-number", select(P, asNumber(Q), 0), P && Q),
    });
  }
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

} // namespace

void addLogicRules(std::vector<Rule> &Rules) {
  LogicRules Table(Rules);
  Table.logic();
  Table.selections();
}

} // namespace fold
