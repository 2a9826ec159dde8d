// Runs another program, such as git or the build's compiler, and collects what
// it prints. The entry point is `runProgram`.

#ifndef FOLD_COMPILE_SUBPROCESS_H
#define FOLD_COMPILE_SUBPROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>

namespace fold {

struct ProgramOutput {
  bool Succeeded = false;
  std::string Output;
  std::string Errors;
};

/// Runs \p Command, whose first word is the path of a program, with empty
/// input. A \p TimeoutSeconds of zero is no limit.
llvm::Expected<ProgramOutput> runProgram(
    llvm::ArrayRef<llvm::StringRef> Command, unsigned TimeoutSeconds = 0,
    std::optional<llvm::ArrayRef<llvm::StringRef>> Environment = std::nullopt);

} // namespace fold

#endif
