// Turns a function's definition into a `Body`. The entry point is `readBody`.
// Statements of a kind that it does not list become opaque.

#ifndef FOLD_CHECKS_STATEMENTS_READFUNCTION_H
#define FOLD_CHECKS_STATEMENTS_READFUNCTION_H

#include "Checks/Statements/ReadExpression.h"

namespace fold::statements {

/// \p Text is that of the function's braces. No mention of a declaration in
/// \p Kept may be moved or deleted. Null if we cannot follow the control flow.
std::unique_ptr<Body> readBody(const clang::FunctionDecl &Function,
                               const Extent &Text, Assumptions Assume,
                               const DeclSet &Kept, CheckContext &Ctx,
                               Collector &Out);

} // namespace fold::statements

#endif
