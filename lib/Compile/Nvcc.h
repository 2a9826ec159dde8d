// Reads the command line of nvcc, whose flags have their own spellings and
// rules. The entry point is `fromNvcc`.

#ifndef FOLD_COMPILE_NVCC_H
#define FOLD_COMPILE_NVCC_H

#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace fold {

/// \p Words with the flags that matter to the parse spelled as Clang spells
/// them, and without those that Clang would mistake for its own.
std::vector<std::string> fromNvcc(llvm::ArrayRef<std::string> Words);

} // namespace fold

#endif
