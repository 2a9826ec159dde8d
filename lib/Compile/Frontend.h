// Runs Clang's frontend on one unit inside this process, with none of the side
// effects of the build's command. The entry point is `compile`.

#ifndef FOLD_COMPILE_FRONTEND_H
#define FOLD_COMPILE_FRONTEND_H

#include "Compile/Command.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace clang {
class FrontendAction;
} // namespace clang

namespace fold {

/// Text that stands in for that of files, by their real paths.
using Overlay = std::map<std::string, std::string>;

struct Compilation {
  /// Clang's errors as it prints them; empty if there were none.
  std::string Errors;
  /// Something that the user should know about how the unit was read, or empty.
  std::string Notice;
};

/// Runs the action that \p MakeAction gives on \p U, writing no file. Flags
/// that Clang rejects are left out, so the action may be made several times.
/// \p Doubted is set each time before it runs.
///
/// Every file is read through \p Disk, which the cache relies on.
///
/// This changes the working directory and frees little: it is for a process
/// that ends soon after.
Compilation
compile(const Unit &U, const RunOptions &Asked, const Overlay &NewText,
        const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Disk,
        llvm::function_ref<std::unique_ptr<clang::FrontendAction>()> MakeAction,
        Doubts *Doubted = nullptr);

} // namespace fold

#endif
