// Runs a claim on one input, and knows which inputs its assumptions rule out.
// `Trial::disproves` is the entry point.

#ifndef FOLD_VALIDATE_TRIAL_H
#define FOLD_VALIDATE_TRIAL_H

#include "Algebra/Claim.h"
#include "llvm/ADT/DenseMap.h"

namespace fold {

/// A claim, with a value for each of its leaves that can be changed.
class Trial {
public:
  Trial(const Claim &C, const Semantics &Dialect);

  /// The leaves of \p T that no fact defines, and those in their definitions.
  llvm::SmallVector<Term> freeLeavesOf(Term T) const;
  /// Gives the free leaf \p Leaf a value; a vector gets it in every lane.
  void set(Term Leaf, const Scalar &Value) { Chosen[Leaf] = Value; }
  /// Chooses the lane in which vectors are compared, modulo their length.
  void selectLane(unsigned Number) { Lane = Number; }

  /// Whether all of \p Facts hold. Their free leaves must have values.
  bool satisfies(llvm::ArrayRef<Fact> Facts);
  /// Whether the claim covers the present input, and is false for it.
  bool disproves();
  /// The value that \p Leaf had in the last call of `disproves`.
  std::optional<Scalar> valueOf(Term Leaf) const;

private:
  std::optional<Scalar> run(Term T);
  std::optional<Scalar> compute(Term T);
  std::optional<Scalar> operate(Term T, llvm::ArrayRef<Scalar> Operands);
  bool isRuledOut(Term T, const Scalar &Value) const;

  const Claim &C;
  Semantics Dialect;
  llvm::SmallDenseMap<Term, Term, 4> Definitions;
  llvm::SmallDenseMap<Term, Scalar, 8> Chosen;
  /// `no-overflow` does not apply to the types that wrap.
  bool KeepsWrapping;
  unsigned Lane = 0;

  /// What has been evaluated for the present input; nothing if undefined.
  llvm::SmallDenseMap<Term, std::optional<Scalar>, 32> Results;
  /// The input breaks an assumption, so the claim says nothing about it.
  bool RuledOut = false;
  /// A leaf may be a load that only a condition makes safe. So the replacement
  /// may read only the leaves that the original or a fact has read.
  bool MayReadLeaves = true;
};

} // namespace fold

#endif
