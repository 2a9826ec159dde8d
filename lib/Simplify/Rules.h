// Gives access to the rule tables in Rules/. The simplifier calls `rulesFor`,
// and the proofs call `allRules`.

#ifndef FOLD_SIMPLIFY_RULES_H
#define FOLD_SIMPLIFY_RULES_H

#include "Simplify/Pattern.h"

namespace fold {

/// Every rule, in the order in which they are tried.
llvm::ArrayRef<Rule> allRules();

/// Those that can match a term whose outermost operation is \p O.
llvm::ArrayRef<const Rule *> rulesFor(Op O);

} // namespace fold

#endif
