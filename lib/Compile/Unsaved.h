// Lets Clang's driver accept a main file that exists only as text, as that of
// `--expr` or of standard input does. The entry point is `withMainFile`.

#ifndef FOLD_COMPILE_UNSAVED_H
#define FOLD_COMPILE_UNSAVED_H

#include "Compile/Database.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace fold {

/// \p Disk, with an empty main file for \p U if it has none.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withMainFile(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
             const Unit &U);

/// ".cpp" if \p Flags choose a C++ standard or compiler, and otherwise ".c". It
/// completes the name of text that has no file.
std::string sourceSuffixFor(const std::vector<std::string> &Flags);

} // namespace fold

#endif
