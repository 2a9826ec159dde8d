// What can be told from the program that a command runs, without running it.
// `withoutWrappers` finds the compiler, and `familyOf` tells its kind.

#ifndef FOLD_COMPILE_COMPILERNAME_H
#define FOLD_COMPILE_COMPILERNAME_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace fold {

enum class CompilerFamily : uint8_t { Gcc, Clang, Msvc, Nvcc, Unknown };

/// `cc` and `c++` count as GCC.
CompilerFamily familyOf(llvm::StringRef Program);

/// Skips wrappers such as `ccache`, `icecc` and `env A=b`.
llvm::ArrayRef<std::string> withoutWrappers(llvm::ArrayRef<std::string> Words);

} // namespace fold

#endif
