// A system header chooses nothing, but its macros can carry the user's choices:
// they may name the user's macros, paste them, or declare a name in chosen
// text. They may also take the place of the user's default, as a `-D` does.
// Those are read like the user's own. The entry point is `findLibraryMacros`.

#ifndef FOLD_AST_LIBRARYMACROS_H
#define FOLD_AST_LIBRARYMACROS_H

#include "AST/UserMacros.h"

namespace fold {

/// Each macro has its definitions in every branch of the files searched.
struct LibraryMacros {
  /// The macros that may carry one of the user's choices, and those that they
  /// use.
  llvm::StringMap<UserMacro> Carriers;
  /// The macros that the user's files define too, perhaps only as a default.
  llvm::StringMap<UserMacro> Rivals;
};

/// Searches \p Outside, which are the system's files and the command line's
/// text, for the macros that bear on those of \p Users.
LibraryMacros findLibraryMacros(llvm::ArrayRef<clang::FileID> Outside,
                                UserMacros &Users, FileOutlines &Outlines);

} // namespace fold

#endif
