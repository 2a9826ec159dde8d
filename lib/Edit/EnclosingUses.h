// What code further out can observe of an expression: whether it is constant,
// whether it compiles, and how it is spelled. See `addEnclosingUses`.

#ifndef FOLD_EDIT_ENCLOSINGUSES_H
#define FOLD_EDIT_ENCLOSINGUSES_H

#include "Edit/UseContext.h"

namespace fold {

/// Looks up to the end of the full expression round \p At for what a change of
/// syntax there could reach.
void addEnclosingUses(UseContext &Result, Ancestors At,
                      const clang::ASTContext &Context);

} // namespace fold

#endif
