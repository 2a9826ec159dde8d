// Makes Clang read a file as the build's compiler does, from what that compiler
// said about itself. `imitatingFlags` gives the flags for Clang's driver, and
// `doubtAbout` tells what they could not make equal.

#ifndef FOLD_COMPILE_IMITATION_H
#define FOLD_COMPILE_IMITATION_H

#include "Compile/Unit.h"
#include "Config/Doubt.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class TargetInfo;
} // namespace clang

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace fold {

/// Whether `CompilerFacts` keeps the predefined macro \p Name.
bool isImitatedMacro(llvm::StringRef Name);

/// The flags for the compiler's headers, types and default standard. They go
/// before the command's own, and do not include the target.
std::vector<std::string> imitatingFlags(const CompilerFacts &Facts,
                                        bool UsesStandardHeaders);

/// A target that Clang knows, for a compiler whose own it does not. It has the
/// same sizes, as far as such a target exists.
llvm::StringRef standInTarget(const CompilerFacts &Facts);

/// Set if the compiler computes with other types than \p Parsed does.
std::optional<Doubt> doubtAbout(const CompilerFacts &Facts,
                                const clang::TargetInfo &Parsed);

/// \p Files without those of the compiler's built-in headers that Clang has its
/// own version of. They rely on the compiler's builtins, and Clang's versions
/// would reach them through `#include_next`.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
hidingBuiltinHeaders(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
                     const CompilerFacts &Facts);

} // namespace fold

#endif
