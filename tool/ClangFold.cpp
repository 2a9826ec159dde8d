#include "CommandLine.h"
#include "Queries.h"
#include "Run.h"
#include "Summary.h"
#include "llvm/Support/Process.h"
#include <csignal>

using namespace fold;

static llvm::Expected<ExitStatus> dispatch(llvm::ArrayRef<const char *> Words) {
  llvm::Expected<CommandLine> Arguments = parseCommandLine(Words);
  if (!Arguments)
    return Arguments.takeError();
  if (!isQuery(*Arguments))
    return run(*Arguments);
  if (llvm::Error E = answerQuery(*Arguments, llvm::outs()))
    return E;
  return ExitStatus::Clean;
}

int main(int Count, const char **Words) {
  std::ignore = llvm::sys::Process::FixupStandardFileDescriptors();
  // A write past the size limit should fail, as on a full disk, and not kill.
  std::signal(SIGXFSZ, SIG_IGN);
  // If our parent ignores this, we would not learn how a worker ended.
  std::signal(SIGCHLD, SIG_DFL);

  ExitStatus Status = ExitStatus::Trouble;
  llvm::handleAllErrors(
      dispatch({Words, Words + Count}).moveInto(Status),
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
