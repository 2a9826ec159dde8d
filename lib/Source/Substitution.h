#ifndef FOLD_SOURCE_SUBSTITUTION_H
#define FOLD_SOURCE_SUBSTITUTION_H

#include "Source/Print.h"
#include "Source/Use.h"

namespace fold {

/// Whether the context cannot tell \p Text, which spells \p Result, from
/// \p Root.
bool isIndistinguishable(const Use &Context, const Syntax &Root, Term Result,
                         const Printed &Text, Lifter &From);

} // namespace fold

#endif
