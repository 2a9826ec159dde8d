// Finds readable example values for a warning to show. The entry point is
// `findInput`.

#ifndef FOLD_VALIDATE_COUNTEREXAMPLE_H
#define FOLD_VALIDATE_COUNTEREXAMPLE_H

#include "Algebra/Term.h"

namespace fold {

/// A value for each leaf of some terms.
class Input {
public:
  Input(llvm::ArrayRef<Term> Leaves, const Semantics &Dialect);

  llvm::ArrayRef<Term> leaves() const { return Leaves; }
  const Scalar &valueOf(Term Leaf) const;
  void set(Term Leaf, const Scalar &Value);
  /// The value of \p T, or nothing where it is undefined.
  std::optional<Scalar> evaluate(Term T) const;

private:
  llvm::SmallVector<Term> Leaves;
  llvm::SmallVector<Scalar> Values;
  const Semantics *Dialect;
};

/// Looks for values of the leaves of \p T that satisfy \p Facts and \p Wanted.
/// Tries small round numbers first, then those near the constants
/// involved, and the extremes of each type.
std::optional<Input> findInput(Term T, llvm::ArrayRef<Fact> Facts,
                               const Semantics &Dialect,
                               llvm::function_ref<bool(const Input &)> Wanted);

/// The same, with each value that is not negative then lowered as far as it
/// goes. \p Wanted should hold from some value upwards, as an overflow does.
std::optional<Input>
findSmallestInput(Term T, llvm::ArrayRef<Fact> Facts, const Semantics &Dialect,
                  llvm::function_ref<bool(const Input &)> Wanted);

} // namespace fold

#endif
