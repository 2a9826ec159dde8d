// What a user can do about a unit that does not compile. The entry point is
// `remedyFor`.

#ifndef FOLD_COMPILE_REMEDY_H
#define FOLD_COMPILE_REMEDY_H

#include "Compile/Unit.h"

namespace fold {

/// \p Error is the ID of one of Clang's diagnostics.
bool isMissingHeader(unsigned Error);

/// Advice for \p U, whose first error is \p Error. Empty if we have none.
std::string remedyFor(unsigned Error, const Unit &U);

} // namespace fold

#endif
