// The signs that code is meant as it is written. They decide what is shown
// below `all`, never what is correct. See `looksDeliberate`.

#ifndef FOLD_CHECKS_FOLD_INTENT_H
#define FOLD_CHECKS_FOLD_INTENT_H

#include "Checks/CheckContext.h"
#include "Simplify/Simplify.h"

namespace fold {

/// Whether \p Place, in the expression at \p Root, should stay whatever could
/// be done to it.
bool isDeliberatePlace(const Occurrence &Place, Ancestors Root,
                       CheckContext &Ctx);

/// Whether the author seems to want the form that \p Rewrite would change.
/// \p Place is where its origin is written, in the expression at \p Root.
bool looksDeliberate(const Step &Rewrite, const Occurrence &Place,
                     Ancestors Root, Lifter &Terms, CheckContext &Ctx);

/// The same for the operator at \p At, a literal operand of which erases the
/// other.
bool erasureLooksDeliberate(Ancestors At, CheckContext &Ctx);

} // namespace fold

#endif
