// Runs the simplifier on a site as one level allows: with what the user has
// turned off, suppressed or seems to mean frozen first. See `derive()`.

#ifndef FOLD_CHECKS_FOLD_DERIVE_H
#define FOLD_CHECKS_FOLD_DERIVE_H

#include "Checks/Collector.h"
#include "Checks/Site.h"
#include "Simplify/Simplify.h"

namespace fold {

/// The steps that \p Checks take.
RuleGroups groupsOf(CheckSet Checks);

/// The check that a fix with steps of \p Groups is named after.
CheckId checkFor(RuleGroups Groups);

/// The places at \p Here that a bug check has reported, and that only the
/// higher levels fold.
llvm::SmallVector<const Occurrence *> reportedPlaces(Site &Here,
                                                     const Collector &Out);

/// What becomes of the expression at \p Here at the level \p Wanted.
Derivation derive(Site &Here, Level Wanted, CheckContext &Ctx, Collector &Out);

/// The lowest level that takes all the steps of \p Done.
Level levelOf(const Derivation &Done, Site &Here, CheckContext &Ctx);

} // namespace fold

#endif
