#ifndef FOLD_CHECKS_FOLD_UNSAFEREASSOCIATION_H
#define FOLD_CHECKS_FOLD_UNSAFEREASSOCIATION_H

#include "Checks/Fold/Rewrite.h"

namespace fold {

/// `fold-unsafe-reassociation`: why the expression of \p Done does not become
/// something shorter, with an input on which the two differ.
std::optional<Finding> explainRefusal(Rewrite &Done, CheckContext &Ctx);

/// The fact or the assumption that would allow a shorter form than the fix.
std::optional<Note> noteShorterForm(Rewrite &Done);

} // namespace fold

#endif
