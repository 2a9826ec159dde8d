// Sees a call of a small function, such as `min`, as the expression in its
// body. `formulaOf` reads a body, and `applied` puts a call's arguments in it.

#ifndef FOLD_CHECKS_STATEMENTS_FORMULAS_H
#define FOLD_CHECKS_STATEMENTS_FORMULAS_H

#include "Checks/Statements/Origins.h"

namespace fold::statements {

/// One expression for each parameter of \p Callee, and then its result in terms
/// of those. Empty unless it is short arithmetic on them. `Origins::effectsOf`
/// must have accepted \p Callee.
llvm::ArrayRef<const Expression *> formulaOf(const clang::FunctionDecl &Callee,
                                             Origins &Types, Expressions &Make);

/// What \p Call computes, with implicit casts that have no text. Null if it has
/// no formula, or if an argument has effects.
const Expression *applied(const Expression &Call, Expressions &Make);

} // namespace fold::statements

#endif
