// Lets the user's `#if __GNUC__ >= 5` and `#ifdef __clang__` choose the branch
// that GCC compiles. The entry point is `poseAsGcc`.

#ifndef FOLD_COMPILE_GCCIDENTITY_H
#define FOLD_COMPILE_GCCIDENTITY_H

#include "Compile/Unit.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace fold {

/// Gives the macros that name the compiler the values in \p Facts, outside
/// system headers only. Those would turn to builtins and types that only GCC
/// has. Call this before preprocessing starts.
void poseAsGcc(clang::Preprocessor &PP, const CompilerFacts &Facts);

} // namespace fold

#endif
