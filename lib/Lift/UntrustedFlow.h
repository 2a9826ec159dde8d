// Finds code that Clang's control-flow graph does not show, or that another
// build may run differently. `TrackedLocals` asks about each statement, and a
// function that has such code gives no facts.

#ifndef FOLD_LIFT_UNTRUSTEDFLOW_H
#define FOLD_LIFT_UNTRUSTEDFLOW_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Stmt.h"

namespace fold {

/// Whether \p S itself jumps or writes in ways that the graph leaves out.
bool hidesCode(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether a macro makes \p S, and control never comes out at its end. Such a
/// macro, like `FAIL()`, may do nothing in another build.
bool isExitInMacro(const clang::Stmt &S);

/// Whether \p S is a branch that a macro makes, and that can avoid the exits
/// inside it, as that of `assert` can.
bool isBypassInMacro(const clang::Stmt &S);

} // namespace fold

#endif
