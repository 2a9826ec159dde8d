// Another build may put other code round an expression: a macro that is empty
// here, another callee, or a destination of another type. The entry point is
// `suitsOtherSurroundings`.

#ifndef FOLD_CHECKS_FOLD_OTHERSURROUNDINGS_H
#define FOLD_CHECKS_FOLD_OTHERSURROUNDINGS_H

#include "Checks/Site.h"
#include "Edit/Print.h"

namespace fold {

/// Whether the code round \p Here cannot tell \p Result, printed as \p Text,
/// from the old text, whatever an `#if` makes of that code.
bool suitsOtherSurroundings(Term Result, const Printed &Text, Site &Here);

} // namespace fold

#endif
