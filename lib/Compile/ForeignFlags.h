// What is known about the flags of other compilers. `mayChangeArithmetic` tells
// whether fixes can still be trusted when such a flag has to be left out.

#ifndef FOLD_COMPILE_FOREIGNFLAGS_H
#define FOLD_COMPILE_FOREIGNFLAGS_H

#include "llvm/ADT/StringRef.h"

namespace fold {

/// Whether leaving out \p Flag, which Clang does not take, could change the
/// type or the value of an expression. \p ForNvcc tells whose flag it is.
bool mayChangeArithmetic(llvm::StringRef Flag, bool ForNvcc);

/// Whether Clang takes \p Flag and does nothing, where GCC changes arithmetic.
bool isIgnoredArithmeticFlag(llvm::StringRef Flag);

} // namespace fold

#endif
