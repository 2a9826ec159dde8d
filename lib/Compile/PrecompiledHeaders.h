// Makes a unit read the source of a precompiled header. The precompiled form
// may come from another compiler, may not be built yet, and would hide the
// header's text. See `bypassPrecompiledHeader`.

#ifndef FOLD_COMPILE_PRECOMPILEDHEADERS_H
#define FOLD_COMPILE_PRECOMPILEDHEADERS_H

#include "Compile/Unit.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class PreprocessorOptions;
} // namespace clang

namespace fold {

/// Meson names a precompiled header that has no source beside it. Where one of
/// \p Units makes that file, this puts its source in the commands of the
/// others.
void nameSourcesOfPrecompiledHeaders(llvm::MutableArrayRef<Unit> Units);

void bypassPrecompiledHeader(const Unit &U, clang::PreprocessorOptions &Opts,
                             llvm::vfs::FileSystem &Disk);

} // namespace fold

#endif
