// A procedure hands each form that it finds for a term to `Candidates::offer`,
// which keeps the cheapest one that may be used.

#ifndef FOLD_SIMPLIFY_CANDIDATES_H
#define FOLD_SIMPLIFY_CANDIDATES_H

#include "Simplify/Prover.h"
#include "Simplify/RuleGroup.h"

namespace fold {

/// A term that could take the place of another; none if `Result` is null.
struct Proposal {
  Term Result = nullptr;
  llvm::StringRef Name;
  RuleGroup Group = RuleGroup::Constant;
  /// The laws that the normal form applied on the way.
  Laws Supporting;
  /// Only a thorough search finds it. See `SimplifyOptions::Thorough`.
  bool IsThorough = false;
};

class Candidates {
public:
  /// \p Subject is evaluated in \p Here.
  Candidates(Term Subject, Prover &Here, llvm::function_ref<bool(Term)> Admits)
      : Subject(Subject), Here(Here), Admits(Admits) {}

  Term subject() const { return Subject; }
  Prover &prover() const { return Here; }
  TermPool &pool() const { return Here.pool(); }
  const Proposal &best() const { return Best; }

  /// Whether \p T is cheaper than the subject and than every offer so far.
  bool wouldGain(Term T) const;
  /// Wherever the subject is defined, \p Form is defined and equal, once it is
  /// converted to the subject's type. It may be null.
  void offer(Term Form, Law By, RuleGroup Group);
  /// The same for a form that is only known to be equal where it is defined.
  void offerIfDefined(Term Form, Law By, RuleGroup Group);

private:
  Term Subject;
  Prover &Here;
  llvm::function_ref<bool(Term)> Admits;
  Proposal Best;
};

} // namespace fold

#endif
