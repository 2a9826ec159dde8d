// Writes files so that each is wholly old or wholly new, whatever happens
// meanwhile. `replaceFile` is for sources, and `writeFile` for reports.

#ifndef FOLD_PROJECT_ATOMICWRITE_H
#define FOLD_PROJECT_ATOMICWRITE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace fold {

/// Gives the file at the real path \p Path the text \p New, keeping its mode
/// and, as far as we may, its owner. It is an error if the file is read-only or
/// no longer holds \p Old.
llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Old,
                        llvm::StringRef New);

/// Creates or replaces \p Path. A device or a pipe is simply written to.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text);

/// Makes \p Link a hard link to \p Target again, after that was replaced.
llvm::Error relink(llvm::StringRef Link, llvm::StringRef Target);

} // namespace fold

#endif
