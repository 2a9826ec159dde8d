// `fold-unsafe-reassociation`: says why an expression does not become a shorter
// one that looks equal. The entry point is `explainRefusal`.

#ifndef FOLD_CHECKS_FOLD_UNSAFEREASSOCIATION_H
#define FOLD_CHECKS_FOLD_UNSAFEREASSOCIATION_H

#include "Checks/Collector.h"
#include "Checks/Site.h"

namespace fold {

/// For an expression that stays as it is: the tempting form, with an input on
/// which the two differ.
std::optional<Suspicion> explainRefusal(Site &Here, CheckContext &Ctx);

/// For one that becomes \p Fixed: the fact or the assumption that would allow
/// a shorter form.
std::optional<std::string> shorterStill(Term Fixed, Site &Here);

/// An input on which the two forms differ, with both results.
std::optional<std::string> showDifference(Term Original, Term Shorter,
                                          llvm::ArrayRef<Fact> Facts,
                                          const Semantics &Dialect, Site &Here);

} // namespace fold

#endif
