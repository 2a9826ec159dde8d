// `Prover` answers questions about one place in an expression: `decide` for a
// condition, and `isDefined`, which every new operation must pass.

#ifndef FOLD_SIMPLIFY_PROVER_H
#define FOLD_SIMPLIFY_PROVER_H

#include "Simplify/NormalForm.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <memory>

namespace fold {

/// What holds whenever one place in an expression is evaluated: the conditions
/// that lead there, and that the input is defined. It answers whether a new
/// term is safe at that place. Nothing is worked out before the first question.
class Prover {
public:
  Prover(TermPool &Pool, Budget &Work, llvm::ArrayRef<Fact> Facts);

  TermPool &pool() const { return Pool; }
  Budget &budget() const { return Work; }
  llvm::ArrayRef<Fact> facts() const { return Facts; }
  /// Whether some condition mentions a leaf of \p T.
  bool hasFactsOn(Term T) const;

  /// A prover for what is evaluated only if \p Condition is \p Holds.
  Prover under(Term Condition, bool Holds) const;
  /// A prover with the same conditions, but no term that is known to be
  /// defined.
  Prover apart() const;
  /// The same for the conditions that mention a leaf of \p T, with a budget of
  /// its own.
  Prover around(Term T, Budget &Own) const;
  /// Adds that \p T is evaluated here, and so is defined.
  void assumeDefined(Term T);

  /// If \p T wraps on purpose, `no-overflow` no longer applies to types that
  /// wrap. This must come before the first question; `assumeDefined` calls it.
  void respectIdiomsOf(Term T);

  NormalForm &normalForm();
  /// The value of the `bool` term \p T wherever it is defined, if it has one.
  std::optional<bool> decide(Term T);
  /// Whether evaluating \p T here is free of undefined behaviour.
  bool isDefined(Term T);
  /// Whether \p P is a value of \p Ty.
  bool fits(const Polynomial &P, Type Ty);
  /// The laws that the answers since the last call drew on. Calling this before
  /// and after a procedure gives the names of its steps.
  Laws takeLaws();

private:
  void learn(Term Condition, bool Holds);
  void learnComparison(Op Comparison, const Polynomial &Difference);
  void learnDefined(Term T);
  void learnDefinedInBothArms(Term T);
  bool isValidCount(Term Shift);
  std::optional<bool> decideComparison(Op Comparison,
                                       const Polynomial &Difference);
  std::optional<bool> decideLearnt(Term T);
  bool isOperationDefined(Term T);

  TermPool &Pool;
  Budget &Work;
  llvm::SmallVector<Fact, 4> Facts;
  llvm::SmallVector<Term, 4> Evaluated;

  bool KeepsWrapping = false;
  std::unique_ptr<NormalForm> Form;
  /// How many of `Evaluated` are in `Form`.
  size_t Learnt = 0;
  /// Terms that are defined because the input evaluates them here.
  llvm::SmallPtrSet<Term, 16> Defined;
  /// New terms that were shown to be defined.
  llvm::SmallPtrSet<Term, 16> Proved;
  /// The shifts by a variable that the input evaluates here.
  llvm::SmallVector<Term, 0> Shifts;
  llvm::SmallDenseMap<Term, bool, 4> Decided;
};

/// Whether \p T compares two scalar integers.
bool isIntegerComparison(Term T);

/// The comparison of integers that holds exactly when \p Comparison does not.
Op opposite(Op Comparison);

/// The value of the first operand of the `&&`, `||` or `?:` \p T under which
/// operand \p Index is evaluated.
bool branchTaken(Term T, unsigned Index);

} // namespace fold

#endif
