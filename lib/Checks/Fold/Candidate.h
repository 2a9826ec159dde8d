// A `Candidate` is what a sign of intent looks at: one step of the simplifier,
// and the place where its input is written.

#ifndef FOLD_CHECKS_FOLD_CANDIDATE_H
#define FOLD_CHECKS_FOLD_CANDIDATE_H

#include "Checks/CheckContext.h"
#include "Simplify/Simplify.h"

namespace fold {

struct Candidate {
  const Step &Rewrite;
  const Occurrence &Place;
  /// The outermost expression around the place.
  Ancestors Root;
  Lifter &Terms;
  CheckContext &Ctx;

  bool is(RuleGroups Kinds) const { return Kinds.contains(Rewrite.Group); }
};

inline bool hasConstantOperand(Term T) {
  return llvm::any_of(T->Operands,
                      [](Term Operand) { return Operand->isKnown(); });
}

} // namespace fold

#endif
