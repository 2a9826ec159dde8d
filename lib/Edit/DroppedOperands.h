// An operand without effects may still be needed: its mention instantiates a
// template, copies an object into a lambda, tests something at compile time or
// keeps an initialiser dynamic. The entry point is `dropsSomethingNeeded`.

#ifndef FOLD_EDIT_DROPPEDOPERANDS_H
#define FOLD_EDIT_DROPPEDOPERANDS_H

#include "Edit/Print.h"
#include "Edit/UseContext.h"

namespace fold {

/// The leaves and named constants of \p Root that \p Text no longer mentions.
llvm::SmallVector<const Occurrence *> droppedOperands(const Occurrence &Root,
                                                      const Printed &Text);

/// Whether the program needs a part of \p Root that is gone from \p Result,
/// which \p Text spells.
bool dropsSomethingNeeded(const UseContext &Context, const Occurrence &Root,
                          Term Result, const Printed &Text, Lifter &From);

} // namespace fold

#endif
