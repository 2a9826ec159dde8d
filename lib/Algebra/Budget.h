// Limits the work spent on one expression. Every search calls `Budget::spend`,
// and gives up when it returns false.

#ifndef FOLD_ALGEBRA_BUDGET_H
#define FOLD_ALGEBRA_BUDGET_H

#include <cstdint>

namespace fold {

/// The work that one expression may take. It counts steps, not time, so that
/// results are the same on every machine.
class Budget {
public:
  static constexpr int64_t Default = 60000;
  /// For one operation of an expression whose budget is used up.
  static constexpr int64_t Local = 1000;

  explicit Budget(int64_t Steps = Default) : Left(Steps) {}

  /// False once the budget is used up.
  bool spend(uint64_t Steps = 1) {
    Left -= static_cast<int64_t>(Steps);
    return !isSpent();
  }
  bool isSpent() const { return Left < 0; }
  int64_t left() const { return Left; }

private:
  int64_t Left;
};

} // namespace fold

#endif
