// What is known about the flags of other compilers. `doubtWithout` tells what
// can no longer be trusted when such a flag has to be left out.

#ifndef FOLD_COMPILE_FOREIGNFLAGS_H
#define FOLD_COMPILE_FOREIGNFLAGS_H

#include "Compile/CompilerName.h"
#include "Config/Doubt.h"
#include <optional>

namespace fold {

/// What is in doubt if Clang parses without \p Flag, a flag for a compiler of
/// \p Family. If that compiler \p WasAsked, its types are known in any case.
std::optional<Doubt> doubtWithout(llvm::StringRef Flag, CompilerFamily Family,
                                  bool WasAsked);

/// Whether Clang takes \p Flag and does nothing, where GCC may change
/// arithmetic.
bool isIgnoredByClang(llvm::StringRef Flag);

} // namespace fold

#endif
