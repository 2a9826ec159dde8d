#include "Compile/Workers.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <cstring>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

using llvm::Expected;
using llvm::sys::RetryAfterSignal;

namespace fold {
namespace {

/// Clang recurses once for each term of a sum. Pages cost nothing until used.
constexpr unsigned StackBytes = 256U << 20;

struct Child {
  size_t Index;
  pid_t Id;
  int Pipe;
  std::string Output;
};

[[noreturn]] void workAndExit(llvm::function_ref<std::string()> Work,
                              int Pipe) {
  // Standard output is for findings alone.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::string Result;
  llvm::thread(std::optional<unsigned>(StackBytes), [&] {
    Result = Work();
  }).join();
  llvm::raw_fd_ostream OS(Pipe, /*shouldClose=*/false);
  OS << Result;
  OS.flush();
  _exit(OS.has_error() ? 1 : 0);
}

Expected<Child> start(size_t Index, llvm::function_ref<std::string()> Work) {
  const auto Failed = [](int Number) {
    return llvm::createStringError("cannot start a process: " +
                                   llvm::sys::StrError(Number));
  };
  int Ends[2];
  if (pipe(Ends) != 0)
    return Failed(errno);
  const pid_t Id = fork();
  const int Number = errno;
  close(Ends[Id == 0 ? 0 : 1]);
  if (Id == 0)
    workAndExit(Work, Ends[1]);
  if (Id > 0)
    return Child{Index, Id, Ends[0], {}};
  close(Ends[0]);
  return Failed(Number);
}

/// Reads until the output of one of \p Running ends, and takes that one out.
Child awaitOne(std::vector<Child> &Running) {
  std::vector<pollfd> Pipes;
  Pipes.reserve(Running.size());
  for (const Child &C : Running)
    Pipes.push_back({C.Pipe, POLLIN, 0});
  while (true) {
    RetryAfterSignal(-1, poll, Pipes.data(), Pipes.size(), -1);
    for (auto C = Running.begin(); C != Running.end(); ++C) {
      if (Pipes[C - Running.begin()].revents == 0)
        continue;
      char Buffer[1 << 16];
      const ssize_t Size =
          RetryAfterSignal(-1, read, C->Pipe, &Buffer[0], sizeof Buffer);
      if (Size > 0) {
        C->Output.append(Buffer, Size);
        continue;
      }
      Child Ended = std::move(*C);
      Running.erase(C);
      return Ended;
    }
  }
}

Expected<std::string> finish(Child C) {
  close(C.Pipe);
  int Status = 0;
  RetryAfterSignal(-1, waitpid, C.Id, &Status, 0);
  if (WIFSIGNALED(Status))
    return llvm::createStringError(llvm::Twine("the analysis crashed (") +
                                   strsignal(WTERMSIG(Status)) + ")");
  if (WEXITSTATUS(Status) != 0)
    return llvm::createStringError("the analysis crashed (exit status " +
                                   llvm::Twine(WEXITSTATUS(Status)) + ")");
  return std::move(C.Output);
}

} // namespace

void Workers::run(
    llvm::StringRef Activity, size_t Count,
    llvm::function_ref<std::string(size_t)> Work,
    llvm::function_ref<void(size_t, Expected<std::string>)> Done) const {
  constexpr llvm::StringRef ClearLine = "\r\033[K";
  const bool Shown = ShowProgress && Count > 1;
  std::vector<Child> Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    if (Next < Count && Running.size() < AtOnce) {
      Expected<Child> Started = start(Next, [&] { return Work(Next); });
      if (Started) {
        Running.push_back(std::move(*Started));
        ++Next;
        continue;
      }
      if (Running.empty()) {
        Done(Next++, Started.takeError());
        continue;
      }
      // There may be room again when one of the others has ended.
      llvm::consumeError(Started.takeError());
    }
    if (Shown)
      llvm::errs() << ClearLine << '[' << Next - Running.size() << '/' << Count
                   << "] " << Activity;
    Child Ended = awaitOne(Running);
    const size_t Index = Ended.Index;
    Done(Index, finish(std::move(Ended)));
  }
  if (Shown)
    llvm::errs() << ClearLine;
}

} // namespace fold
