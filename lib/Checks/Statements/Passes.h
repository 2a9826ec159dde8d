// The passes over a `Body`. Each does what it can in one sweep, and counts that
// in `Body::Gone`; they run in turn until none finds anything.

#ifndef FOLD_CHECKS_STATEMENTS_PASSES_H
#define FOLD_CHECKS_STATEMENTS_PASSES_H

#include "Checks/Statements/Arithmetic.h"

namespace fold::statements {

/// Drops parentheses and casts, and shortens pointer forms and assignments.
void respell(Flow &Paths);

/// Puts the values of locals where they are read.
void inlineValues(Flow &Paths, Folder &Arithmetic);
/// Uses the name of a temporary where its value is computed again.
void reuseValues(Flow &Paths);

/// Deletes the stores that nothing reads, and the expressions that do nothing.
void deleteDeadActions(Flow &Paths);
/// Deletes the declarations of locals that nothing mentions any more. Unless
/// \p EvenUnused, only if something once did.
void deleteUnusedLocals(Flow &Paths, bool EvenUnused);
/// Whether \p A is a statement or an initializer whose text can go.
bool isDeletable(const Action &A, Flow &Paths);
void deleteAction(Action &A, Flow &Paths);

/// Removes decided branches, empty control flow and needless blocks. No `Flow`
/// of \p Code is valid afterwards.
void prune(Body &Code);

} // namespace fold::statements

#endif
