// Small questions about files and their names. `realPath` gives the one name by
// which the tool knows a file, and `sourcesBelow` searches a directory.

#ifndef FOLD_COMPILE_PATHS_H
#define FOLD_COMPILE_PATHS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace fold {

/// \p Path if it is absolute, or else \p Path below \p Directory.
std::string resolve(llvm::StringRef Path, llvm::StringRef Directory);

/// The absolute path of \p Path, free of symbolic links if the file exists.
std::string realPath(llvm::StringRef Path);

/// A copy of the bytes of \p Path, which later writes cannot change.
llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// Whether the extension is that of a main file in C, C++, Objective-C, CUDA,
/// HIP or OpenCL.
bool isSourceName(llvm::StringRef Path);

/// Whether the extension is that of a header that can stand alone.
bool isHeaderName(llvm::StringRef Path);

/// The source files below the real path \p Directory, in order, without those
/// in hidden directories and in the build trees of CMake and Meson.
llvm::Expected<std::vector<std::string>>
sourcesBelow(llvm::StringRef Directory);

/// The same for headers.
llvm::Expected<std::vector<std::string>>
headersBelow(llvm::StringRef Directory);

} // namespace fold

#endif
