// Decides whether new text may take the place of an expression, given what the
// code around it can observe. The entry point is `isIndistinguishable`.

#ifndef FOLD_EDIT_FITSCONTEXT_H
#define FOLD_EDIT_FITSCONTEXT_H

#include "Edit/Print.h"
#include "Edit/UseContext.h"

namespace fold {

/// Whether the context cannot tell \p Text, which spells \p Result, from
/// \p Root.
bool isIndistinguishable(const UseContext &Context, const Occurrence &Root,
                         Term Result, const Printed &Text, Lifter &From);

/// The same question for the types of another build, in which the old text
/// is \p Before and the new \p Text is \p After.
bool fitsWhenRetyped(const UseContext &Context, Term Before, Term After,
                     const Printed &Text, TermPool &Pool);

} // namespace fold

#endif
