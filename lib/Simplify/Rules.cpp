#include "Simplify/Rules.h"
#include "Simplify/Rules/RuleTable.h"
#include <array>

namespace fold {
namespace {

std::vector<Rule> collectRules() {
  std::vector<Rule> Rules;
  addIdentityRules(Rules);
  addFloatRules(Rules);
  addBitRules(Rules);
  addLogicRules(Rules);
  return Rules;
}

constexpr size_t OpCount = static_cast<size_t>(Op::Select) + 1;

std::array<std::vector<const Rule *>, OpCount> indexRules() {
  std::array<std::vector<const Rule *>, OpCount> Index;
  for (const Rule &R : allRules()) {
    Index[static_cast<size_t>(R.From.Kind)].push_back(&R);
    if (const Op Mirror = infoOf(R.From.Kind).Mirror.value_or(R.From.Kind);
        Mirror != R.From.Kind)
      Index[static_cast<size_t>(Mirror)].push_back(&R);
  }
  return Index;
}

} // namespace

llvm::ArrayRef<Rule> allRules() {
  static const std::vector<Rule> Rules = collectRules();
  return Rules;
}

llvm::ArrayRef<const Rule *> rulesFor(Op O) {
  static const auto Index = indexRules();
  return Index[static_cast<size_t>(O)];
}

} // namespace fold
