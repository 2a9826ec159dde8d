#include "StandardInput.h"
#include "Compile/Paths.h"
#include "Compile/Unsaved.h"
#include "llvm/Support/MemoryBuffer.h"

namespace fold {

llvm::Expected<ExitStatus> runOnStandardInput(CommandLine Arguments) {
  const auto Input = llvm::MemoryBuffer::getSTDIN();
  if (!Input)
    return llvm::createStringError("cannot read standard input: " +
                                   Input.getError().message());
  std::string Text = (*Input)->getBuffer().str();

  RunOptions &Asked = Arguments.Asked;
  const auto Flags = Asked.Flags.value_or(std::vector<std::string>());
  // Text without a name belongs to no project that happens to lie around it.
  if (!Arguments.AssumedName && Asked.BuildPath.empty())
    Asked.Flags = Flags;
  Asked.Paths = {
      Arguments.AssumedName.value_or("<stdin>" + sourceSuffixFor(Flags))};
  Asked.Unsaved = {{realPath(Asked.Paths.front()), Text}};

  llvm::Expected<ExitStatus> Status = run(Arguments, &Text);
  // An editor replaces its buffer with this, so even a failure must write it.
  if (Arguments.Fix)
    llvm::outs() << Text;
  return Status;
}

} // namespace fold
