#ifndef FOLD_SIMPLIFY_SIMPLIFY_H
#define FOLD_SIMPLIFY_SIMPLIFY_H

#include "Simplify/Prover.h"
#include "Simplify/RuleGroup.h"

namespace fold {

/// One rewrite on the way to the result.
struct Step {
  RuleGroup Kind;
  /// The part of the input that is being rewritten, and its form before and
  /// after this step.
  Term Origin;
  Term Before;
  Term After;
  /// `After` is to become the whole expression.
  bool IsWhole;
};

struct SimplifyOptions {
  llvm::ArrayRef<Fact> Facts;
  /// May refuse a step. The part concerned then stays as it is, and the
  /// rewrites around it take it for an unknown.
  llvm::function_ref<bool(const Step &)> Permits;
  /// Parts with one of these operators outermost are never rewritten.
  OpSet Untouched;
  bool Reciprocals = false;
  int64_t Steps = Budget::Default;
};

struct Derivation {
  Term Result = nullptr;
  /// The checks whose steps led to the result; none if it is the input.
  RuleGroups Used;
  /// The work budget ran out, and some parts were seen only in small pieces.
  bool GaveUp = false;
};

/// The cheapest form of \p T that we can reach. Wherever \p T is defined and
/// the facts hold, it is defined, has the same type and value, and evaluates
/// the same effects in the same order. Implicit conversions around the result
/// are for the caller to accept.
Derivation simplify(Term T, TermPool &Pool, const SimplifyOptions &How = {});

/// \p T without the marks that refused steps left in it.
Term withoutBarriers(Term T, TermPool &Pool);

} // namespace fold

#endif
