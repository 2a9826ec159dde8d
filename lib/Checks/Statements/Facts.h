// What the tests, loops and assignments before an action say about the integer
// locals in it. The entry point is `factsAt`.

#ifndef FOLD_CHECKS_STATEMENTS_FACTS_H
#define FOLD_CHECKS_STATEMENTS_FACTS_H

#include "Checks/Statements/Flow.h"

namespace fold::statements {

struct Knowledge {
  enum Relation : uint8_t {
    Holds,
    Fails,
    /// `Variable` was assigned `Source`.
    Equals,
    /// It has since only risen, or only fallen, unless its type wraps.
    AtLeast,
    AtMost,
  };
  Relation Kind;
  const Expression *Source;
  const Expression *Variable = nullptr;
};

/// What is known at \p Use about the locals of \p E.
llvm::SmallVector<Knowledge> factsAt(const Action &Use, const Expression &E,
                                     Flow &Paths);

} // namespace fold::statements

#endif
