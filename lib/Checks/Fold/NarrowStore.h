// An assignment to a narrower integer keeps only the low bits of its value, so
// a fix may change the others. The entry point is `narrowerStoredType`.

#ifndef FOLD_CHECKS_FOLD_NARROWSTORE_H
#define FOLD_CHECKS_FOLD_NARROWSTORE_H

#include "Checks/Site.h"

namespace fold {

/// The unsigned type that the expression at \p Here is assigned to, if that is
/// narrower than its own in every build, and no warning watches the conversion.
std::optional<Type> narrowerStoredType(Site &Here);

} // namespace fold

#endif
