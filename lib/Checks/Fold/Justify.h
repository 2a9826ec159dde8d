// What must hold before a derivation becomes a fix. `justify()` prints it, and
// checks it against its context, against other builds and against the
// validator.

#ifndef FOLD_CHECKS_FOLD_JUSTIFY_H
#define FOLD_CHECKS_FOLD_JUSTIFY_H

#include "Checks/Site.h"
#include "Edit/Print.h"
#include "Simplify/Simplify.h"

namespace fold {

/// The text for the last form in \p Done that may stand at \p Here, and that
/// still has every term of \p Kept. Later steps are taken back. Nothing if no
/// step is left.
std::optional<Printed> justify(Derivation &Done, llvm::ArrayRef<Term> Kept,
                               Site &Here);

/// Drops from \p Done the facts and the assumptions that its result, spelled as
/// \p Text, can be proved without. Returns the sources of the facts that stay.
llvm::SmallVector<KnownFact> dropUnneeded(Derivation &Done, const Printed &Text,
                                          Site &Here);

} // namespace fold

#endif
