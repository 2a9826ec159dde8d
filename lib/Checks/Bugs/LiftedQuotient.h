// The terms and the facts of one `QuotientUse`, from which the truncation
// checks decide, find their numbers and build a repair. See `LiftedQuotient`.

#ifndef FOLD_CHECKS_BUGS_LIFTEDQUOTIENT_H
#define FOLD_CHECKS_BUGS_LIFTEDQUOTIENT_H

#include "Checks/Bugs/QuotientUse.h"
#include "Simplify/Prover.h"

namespace fold {

/// A quotient as terms, with the values that names have in this build, and with
/// what is known where it stands.
class LiftedQuotient {
public:
  LiftedQuotient(const QuotientUse &Q, CheckContext &Ctx);

  /// False if we have no model of its types.
  explicit operator bool() const { return Result != nullptr; }

  const QuotientUse &site() const { return Q; }
  CheckContext &unit() const { return Ctx; }
  Lifter &terms() { return Terms; }
  llvm::ArrayRef<Fact> facts();
  /// What an example input must satisfy.
  llvm::SmallVector<Fact> constraints();
  /// Knows the facts, and that the code as written is defined.
  Prover &prover();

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
  const clang::Expr &written() const {
    return Q.Scaling && !Q.IsCarried ? *Q.Scaling : *Q.Division;
  }

  const QuotientUse &Q;
  CheckContext &Ctx;
  Lifter Terms;
  Term Division = nullptr;
  Term Other = nullptr;
  Term Result = nullptr;
  Budget Work;
  std::optional<llvm::SmallVector<Fact>> Facts;
  std::optional<Prover> Known;
};

} // namespace fold

#endif
