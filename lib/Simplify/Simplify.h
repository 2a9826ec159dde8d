// The simplifier. `simplify()` turns a term into the cheapest equal one that it
// can reach, and returns a `Derivation` that records each step on the way.

#ifndef FOLD_SIMPLIFY_SIMPLIFY_H
#define FOLD_SIMPLIFY_SIMPLIFY_H

#include "Algebra/Claim.h"
#include "Simplify/Prover.h"
#include "Simplify/RuleGroup.h"

namespace fold {

/// One rewrite of one part of an expression.
struct Step {
  /// The rule or the procedure that made it.
  llvm::StringRef Name;
  RuleGroup Group = RuleGroup::Constant;
  /// The part of the input that is being rewritten. Earlier steps may have
  /// turned it into `Before`.
  Term Origin = nullptr;
  Term Before = nullptr;
  Term After = nullptr;
  /// The whole expression after this step, if the derivation could end here.
  Term Whole = nullptr;
  /// The laws that the normal form applied on the way.
  Laws Supporting;
  /// Only a thorough search takes this step.
  bool IsThorough = false;
};

/// A part of the input that the steps of some groups must leave alone.
struct FrozenPart {
  Term Part;
  RuleGroups Against;
};

/// A part that may not take its next step stays as it is, and the rewrites
/// around it treat it as an unknown.
struct SimplifyOptions {
  llvm::ArrayRef<Fact> Facts;
  RuleGroups Disabled;
  llvm::ArrayRef<FrozenPart> Frozen;
  /// Refuses a step for a reason that only shows in the step itself.
  llvm::function_ref<bool(const Step &)> Permits;
  /// Whether tests of a term's shape may spare it the procedures. This only
  /// saves time.
  bool UseShortcuts = true;
  /// Only the truth of the result matters, so it needs no `!= 0`.
  bool IsCondition = false;
  bool Reciprocals = false;
  /// Also look for forms that regroup what the author wrote, and do not just
  /// remove a redundancy: merged tests and masks, hoisted operations, and sums
  /// of digits.
  bool Thorough = true;
  int64_t Steps = Budget::Default;
};

/// A claim, with the steps that lead from `Before` to `After`. Its facts and
/// assumptions are at first all that were given.
struct Derivation : Claim {
  /// Empty if `After` is `Before`.
  llvm::SmallVector<Step, 2> Steps;
  /// The steps that were not taken because their origin is frozen.
  llvm::SmallVector<Step, 0> Withheld;
  /// The work budget ran out, and some parts were seen only in small pieces.
  bool GaveUp = false;

  RuleGroups groups() const;
  /// Goes back to the previous form that the whole expression had. That is how
  /// a caller turns down a result that does not fit its place.
  void retreat();
};

/// The cheapest form of \p T that we can reach. Wherever \p T is defined and
/// the facts hold, it is defined, has the same type and value, and evaluates
/// the same effects in the same order. Implicit conversions around the result
/// are for the caller to accept.
Derivation simplify(Term T, TermPool &Pool, const SimplifyOptions &How = {});

} // namespace fold

#endif
