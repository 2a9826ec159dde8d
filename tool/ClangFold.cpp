#include "CommandLine.h"
#include "Expression.h"
#include "Project/UnitJobs.h"
#include "Queries.h"
#include "Run.h"
#include "StandardInput.h"
#include "Summary.h"
#include "llvm/Support/Process.h"

using namespace fold;

static llvm::Expected<ExitStatus> dispatch(llvm::ArrayRef<const char *> Words) {
  llvm::Expected<CommandLine> Arguments = parseCommandLine(Words);
  if (!Arguments)
    return Arguments.takeError();
  if (const std::optional<ExpressionQuery> &Query = Arguments->Expression)
    return runExpression(*Query, *Arguments);
  if (Arguments->ReadsInput && !isQuery(*Arguments))
    return runOnStandardInput(*Arguments);
  if (!isQuery(*Arguments))
    return run(*Arguments);
  if (llvm::Error E = answerQuery(*Arguments, llvm::outs()))
    return E;
  return ExitStatus::Clean;
}

int main(int Count, const char **Words) {
  std::ignore = llvm::sys::Process::FixupStandardFileDescriptors();
  prepareSignals();
  const llvm::ArrayRef Arguments(Words, Count);
  if (isWorker(Arguments))
    serveJob(Arguments, answerUnitJob);

  ExitStatus Status = ExitStatus::Trouble;
  llvm::handleAllErrors(
      dispatch(Arguments).moveInto(Status),
      [](const llvm::ErrorInfoBase &E) { printError(E.message()); });

  llvm::raw_fd_ostream &OS = llvm::outs();
  OS.flush();
  if (OS.has_error()) {
    printError("cannot write to standard output: " + OS.error().message());
    OS.clear_error();
    Status = ExitStatus::Trouble;
  }
  return static_cast<int>(Status);
}
