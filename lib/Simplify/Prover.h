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
  Prover(TermPool &Pool, Budget &Work, llvm::ArrayRef<Fact> Facts)
      : Pool(Pool), Work(Work), Facts(Facts.begin(), Facts.end()) {}

  TermPool &pool() const { return Pool; }
  Budget &budget() const { return Work; }
  llvm::ArrayRef<Fact> facts() const { return Facts; }
  /// Whether some condition mentions a leaf of \p T.
  bool hasFactsOn(Term T) const;

  /// The scope of what is evaluated only if \p Condition is \p Holds.
  Prover under(Term Condition, bool Holds) const;
  /// A scope with the same conditions, in which nothing was evaluated.
  Prover apart() const { return {Pool, Work, Facts}; }
  /// The same for the conditions that mention a leaf of \p T, with a budget of
  /// its own.
  Prover around(Term T, Budget &Own) const;
  /// Adds that \p T is evaluated here, and so is defined.
  void assumeDefined(Term T);

  NormalForm &normalForm();
  /// The value of the `bool` term \p T wherever it is defined, if it has one.
  std::optional<bool> decide(Term T);
  /// Whether evaluating \p T here is free of undefined behaviour.
  bool isDefined(Term T);
  /// Whether \p P is a value of \p Ty.
  bool fits(const Polynomial &P, Type Ty);

private:
  void learn(Term Condition, bool Holds);
  void learnComparison(Op Comparison, const Polynomial &Difference);
  void learnDefined(Term T);
  std::optional<bool> decideComparison(Op Comparison,
                                       const Polynomial &Difference);
  std::optional<bool> decideLearnt(Term T);
  bool isOperationDefined(Term T);

  TermPool &Pool;
  Budget &Work;
  llvm::SmallVector<Fact, 4> Facts;
  llvm::SmallVector<Term, 4> Evaluated;

  std::unique_ptr<NormalForm> Form;
  /// How many of `Evaluated` are in `Form`.
  size_t Learnt = 0;
  /// Terms that are defined because they are evaluated, and because we proved
  /// it.
  llvm::SmallPtrSet<Term, 16> Defined;
  llvm::SmallPtrSet<Term, 16> Proved;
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
