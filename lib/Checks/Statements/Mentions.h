// A compiler warns of what nothing uses, so a rewrite must keep the last use of
// such a thing. `addLostMentions` finds those that it has not kept.

#ifndef FOLD_CHECKS_STATEMENTS_MENTIONS_H
#define FOLD_CHECKS_STATEMENTS_MENTIONS_H

#include "AST/EnabledWarnings.h"
#include "Checks/Statements/ReadExpression.h"

namespace fold::statements {

/// Adds to \p Kept the declarations that \p Code used when it was read, uses no
/// more, and that some build would then warn of. False if there are none.
bool addLostMentions(const Body &Code, EnabledWarnings &Warnings,
                     DeclSet &Kept);

} // namespace fold::statements

#endif
