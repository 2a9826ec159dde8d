#include "Compile/Subprocess.h"
#include "Compile/Paths.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using llvm::StringRef;

namespace fold {

llvm::Expected<ProgramOutput>
runProgram(llvm::ArrayRef<StringRef> Command, unsigned TimeoutSeconds,
           std::optional<llvm::ArrayRef<StringRef>> Environment) {
  llvm::SmallString<128> Paths[2];
  llvm::FileRemover Removers[2];
  for (const int Stream : {0, 1}) {
    if (const std::error_code EC = llvm::sys::fs::createTemporaryFile(
            "clang-fold", "txt", Paths[Stream]))
      return llvm::createStringError("cannot make a temporary file: " +
                                     EC.message());
    Removers[Stream].setFile(Paths[Stream]);
  }
  std::string Problem;
  const int Status =
      llvm::sys::ExecuteAndWait(Command.front(), Command, Environment,
                                {"", Paths[0].str(), Paths[1].str()},
                                TimeoutSeconds, /*MemoryLimit=*/0, &Problem);
  if (Status < 0)
    return llvm::createStringError("cannot run '" + Command.front() +
                                   "': " + Problem);
  ProgramOutput Result{.Succeeded = Status == 0};
  if (llvm::Error E = readFile(Paths[0]).moveInto(Result.Output))
    return E;
  if (llvm::Error E = readFile(Paths[1]).moveInto(Result.Errors))
    return E;
  return Result;
}

} // namespace fold
