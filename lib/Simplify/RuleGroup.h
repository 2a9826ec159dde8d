// `RuleGroup` sorts the steps of the simplifier into kinds, from which a
// finding takes the name of its check.

#ifndef FOLD_SIMPLIFY_RULEGROUP_H
#define FOLD_SIMPLIFY_RULEGROUP_H

#include "Algebra/EnumSet.h"

namespace fold {

/// The kind of algebra that a step of the simplifier does. A fix that takes
/// steps of several groups is named after the one that comes first here.
enum class RuleGroup : uint8_t {
  ErasedOperand,
  Index,
  Logic,
  Bitwise,
  Reassociate,
  Identity,
  Reciprocal,
  Constant,
};

using RuleGroups = EnumSet<RuleGroup>;

} // namespace fold

#endif
