// The words in which the files of this folder write their rules. A rule states
// only the algebra: the engine sees to macros, comments, parentheses, types,
// effects and the order of operands. A table derives from `RuleTable`.

#ifndef FOLD_SIMPLIFY_RULES_RULETABLE_H
#define FOLD_SIMPLIFY_RULES_RULETABLE_H

#include "Simplify/Pattern.h"

namespace fold {

class RuleTable {
public:
  explicit RuleTable(std::vector<Rule> &Rules) : Rules(Rules) {}

protected:
  static constexpr Domains Signed = {Domain::Signed, Domain::WrappingSigned};
  static constexpr Domains Unsigned = {Domain::Unsigned};
  static constexpr Domains Integers = {Domain::Signed, Domain::WrappingSigned,
                                       Domain::Unsigned};
  static constexpr Domains Floats = {Domain::Float};
  static constexpr Domains SignedOrFloats = {
      Domain::Signed, Domain::WrappingSigned, Domain::Float};
  static constexpr Domains Numbers = {Domain::Signed, Domain::WrappingSigned,
                                      Domain::Unsigned, Domain::Float};

  /// These match any term.
  const Pattern X{Pattern::Variable, 0}, Y{Pattern::Variable, 1},
      Z{Pattern::Variable, 7};
  /// These match constants.
  const Pattern A{Pattern::ConstantVariable, 2},
      B{Pattern::ConstantVariable, 3};
  /// These match conditions.
  const Pattern P{Pattern::ConditionVariable, 4},
      Q{Pattern::ConditionVariable, 5}, R{Pattern::ConditionVariable, 6};
  const Pattern NegativeZero{Pattern::NegativeZero, 0},
      Width{Pattern::Width, 0};

  static Pattern fold(const Pattern &Constant) {
    return {Pattern::Fold, {Constant}};
  }
  static Pattern isNormal(const Pattern &Constant) {
    return {Pattern::IsNormal, {Constant}};
  }
  static Pattern hasExactReciprocal(const Pattern &Constant) {
    return {Pattern::HasExactReciprocal, {Constant}};
  }
  static Pattern asNumber(const Pattern &Condition) {
    return {Op::Convert, {Condition}};
  }
  static Pattern select(const Pattern &If, const Pattern &Then,
                        const Pattern &Else) {
    return {Op::Select, {If, Then, Else}};
  }

  /// A rule that holds for all integers, unless `over` says otherwise.
  static Rule rule(llvm::StringRef Name, Pattern From, Pattern To) {
    return {Name, RuleGroup::Identity, std::move(From), std::move(To),
            Integers};
  }

  template <size_t N> void add(RuleGroup Kind, Rule (&&Table)[N]) {
    for (Rule &Entry : Table) {
      Entry.Kind = Kind;
      Rules.push_back(std::move(Entry));
    }
  }

private:
  std::vector<Rule> &Rules;
};

void addIdentityRules(std::vector<Rule> &Rules);
void addFloatRules(std::vector<Rule> &Rules);
void addBitRules(std::vector<Rule> &Rules);
void addLogicRules(std::vector<Rule> &Rules);

} // namespace fold

#endif
