// Decides whether Clang's control-flow graph of a function may be believed.
// That takes syntax which we know it to model (`isKnownSyntax`).

#ifndef FOLD_LIFT_UNTRUSTEDFLOW_H
#define FOLD_LIFT_UNTRUSTEDFLOW_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Stmt.h"

namespace fold {

/// Whether \p S itself is on the list of constructs whose jumps and writes all
/// show in the graph. Syntax that a later Clang adds is not.
bool isKnownSyntax(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether \p S calls a function that is declared never to return.
bool callsNoReturn(const clang::Stmt &S);

/// Whether \p S jumps, never returns or states an assumption, so that the code
/// after it may learn something from the conditions round it.
bool shapesFlow(const clang::Stmt &S);

/// Whether the graph is right about when \p Child runs, relative to all the
/// rest of \p Parent. Only such a child may hold something that shapes the
/// flow.
bool runsAsInGraph(const clang::Stmt &Child, const clang::Stmt &Parent);

/// Whether a macro makes \p S, and control never comes out at its end. Such a
/// macro, like `FAIL()`, may do nothing in another build.
bool isExitInMacro(const clang::Stmt &S);

/// Whether \p S is a branch that a macro makes, and that can avoid the exits
/// inside it, as that of `assert` can.
bool isBypassInMacro(const clang::Stmt &S);

} // namespace fold

#endif
