#ifndef FOLD_CHECKS_MEASURE_H
#define FOLD_CHECKS_MEASURE_H

#include "Checks/Quotient.h"
#include "Simplify/Scope.h"

namespace fold {

/// A quotient as terms, with the values that names have in this build, and with
/// what is known where it stands.
class Measure {
public:
  Measure(const Quotient &Q, UnitState &U);

  /// False if we have no model of its types.
  explicit operator bool() const { return Result != nullptr; }

  const Quotient &site() const { return Q; }
  UnitState &unit() const { return U; }
  Lifter &terms() { return Terms; }
  llvm::ArrayRef<Fact> facts();
  /// Knows the facts, and that the code as written is defined.
  Scope &scope();

  Term dividend() const { return Division->left(); }
  Term divisor() const { return Division->right(); }
  Term quotient() const { return Division; }
  /// Null unless the quotient is a factor or a divisor.
  Term other() const { return Other; }
  /// The integer scaling, or without one the quotient.
  Term result() const { return Result; }
  bool isConstant() const { return Division->isKnown(); }

  /// For an integer scaling: the same with the multiplication first.
  Term multipliedFirst();
  /// Whether \p T, with the product on its left, can neither overflow nor wrap.
  bool isSafeToCompute(Term T);

private:
  const Quotient &Q;
  UnitState &U;
  Lifter Terms;
  Term Division = nullptr;
  Term Other = nullptr;
  Term Result = nullptr;
  Budget Work;
  std::optional<llvm::SmallVector<Fact>> Facts;
  std::optional<Scope> Known;
};

} // namespace fold

#endif
