// A system header chooses nothing, but its macros can carry the user's choices:
// they may name the user's macros, paste them, or declare a name in chosen
// text. Those are read like the user's own. The entry point is
// `findCarriersOfChoices`.

#ifndef FOLD_AST_LIBRARYMACROS_H
#define FOLD_AST_LIBRARYMACROS_H

#include "AST/UserMacros.h"

namespace fold {

/// The macros of \p SystemFiles that may carry a choice in the files of
/// \p Users, and those that they use, with their definitions in every branch.
llvm::StringMap<UserMacro>
findCarriersOfChoices(llvm::ArrayRef<clang::FileID> SystemFiles,
                      UserMacros &Users, FileOutlines &Outlines);

} // namespace fold

#endif
