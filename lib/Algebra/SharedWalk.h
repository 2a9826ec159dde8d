// Terms share their parts, so a plain recursion over one can take exponential
// time. `SharedWalk::run` is a recursion that works out each large part once.

#ifndef FOLD_ALGEBRA_SHAREDWALK_H
#define FOLD_ALGEBRA_SHAREDWALK_H

#include "Algebra/Term.h"
#include "llvm/ADT/DenseMap.h"

namespace fold {

template <typename Result> class SharedWalk {
public:
  /// `Compute(Part, Visit)` gives the result for `Part`, and calls `Visit` for
  /// the results of other parts.
  template <typename Function> Result run(Term T, const Function &Compute) {
    const auto Again = [&](Term Part) { return run(Part, Compute); };
    const llvm::function_ref<Result(Term)> Visit = Again;
    if (T->Price.Tokens <= MaxRepeated)
      return Compute(T, Visit);
    if (const auto Entry = Done.find(T); Entry != Done.end())
      return Entry->second;
    Result Value = Compute(T, Visit);
    Done.try_emplace(T, Value);
    return Value;
  }

private:
  /// A part this small is cheaper to work out again than to look up.
  static constexpr uint64_t MaxRepeated = 32;

  llvm::DenseMap<Term, Result> Done;
};

} // namespace fold

#endif
