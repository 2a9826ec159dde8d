#ifndef FOLD_LIFT_UNTRUSTEDFLOW_H
#define FOLD_LIFT_UNTRUSTEDFLOW_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Stmt.h"

namespace fold {

// Code that a function's control-flow graph does not show, or that another
// build may do differently. A function that has any gives no facts.

/// Skipped text could guard, write or take the address of any variable.
bool hasConditionalText(const clang::Stmt &Body,
                        const clang::ASTContext &Context);

/// Whether \p S itself jumps or writes in ways that the graph leaves out.
bool hidesCode(const clang::Stmt &S, const clang::ASTContext &Context);

/// Whether a macro makes \p S, and control never comes out at its end. Such a
/// macro, like `FAIL()`, may do nothing in another build.
bool isExitInMacro(const clang::Stmt &S);

/// Whether a macro makes \p S, and has a way past the exits in it, as `assert`
/// has.
bool isBypassInMacro(const clang::Stmt &S);

} // namespace fold

#endif
