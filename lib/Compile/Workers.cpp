// A worker is started as `clang-fold --worker PARENT-ID SECONDS`. Its standard
// input is the file with the job, and its standard output the file for the
// answer. Both lose their names once the worker has started, so a run that is
// killed leaves nothing behind.

#include "Compile/Workers.h"
#include "Compile/Installation.h"
#include "Compile/Progress.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <chrono>
#include <csignal>
#include <cstring>
#include <map>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {
namespace {

constexpr StringRef WorkerFlag = "--worker";

/// How often a worker looks at the clock and at its parent.
constexpr std::chrono::milliseconds WatchInterval(100);

/// A worker's exit statuses. Any other comes from a fatal error in Clang.
enum WorkerStatus { Answered = 0, CannotAnswer = 123, TimedOut = 124 };

std::error_code writeAndClose(int Descriptor, StringRef Text) {
  llvm::raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
  OS << Text;
  OS.close();
  const std::error_code EC = OS.error();
  OS.clear_error();
  return EC;
}

Error temporaryFileError(std::error_code EC) {
  return llvm::createStringError("cannot write a temporary file: " +
                                 EC.message() + "; TMPDIR says where they go");
}

/// A worker that has been started.
struct Child {
  size_t Index;
  /// The open file that receives its answer.
  int AnswerFile;
};
using Children = std::map<llvm::sys::procid_t, Child>;

Error start(size_t Index, StringRef Job, unsigned TimeoutSeconds,
            Children &Running) {
  llvm::SmallString<128> JobPath;
  llvm::SmallString<128> AnswerPath;
  int JobFile = -1;
  int AnswerFile = -1;
  if (auto EC = fs::createTemporaryFile("clang-fold", "job", JobFile, JobPath))
    return temporaryFileError(EC);
  const llvm::FileRemover JobRemover(JobPath);
  if (const std::error_code EC = writeAndClose(JobFile, Job))
    return temporaryFileError(EC);
  if (auto EC = fs::createTemporaryFile("clang-fold", "answer", AnswerFile,
                                        AnswerPath))
    return temporaryFileError(EC);
  const llvm::FileRemover AnswerRemover(AnswerPath);

  std::string Problem;
  const llvm::sys::ProcessInfo Started = llvm::sys::ExecuteNoWait(
      programPath(),
      {programPath(), WorkerFlag,
       std::to_string(llvm::sys::Process::getProcessId()),
       std::to_string(TimeoutSeconds)},
      /*Env=*/std::nullopt, {JobPath.str(), AnswerPath.str(), std::nullopt},
      /*MemoryLimit=*/0, &Problem);
  if (Started.Pid == llvm::sys::ProcessInfo::InvalidPid) {
    close(AnswerFile);
    return llvm::createStringError("cannot start a process: " + Problem);
  }
  Running[Started.Pid] = {Index, AnswerFile};
  return Error::success();
}

/// Waits until one of \p Running ends, takes it out, and sets \p Status to its
/// wait status. LLVM can only wait for a process that is chosen beforehand.
Child awaitOne(Children &Running, int &Status) {
  while (true) {
    const pid_t Id = llvm::sys::RetryAfterSignal(-1, wait, &Status);
    if (Id < 0)
      llvm::report_fatal_error("lost the worker processes");
    // The shell that started us may have left us children of its own.
    if (const auto Ended = Running.extract(Id))
      return Ended.mapped();
  }
}

Expected<std::string> answerOf(Child Ended, int Status,
                               unsigned TimeoutSeconds) {
  const auto Answer =
      llvm::MemoryBuffer::getOpenFile(Ended.AnswerFile, "", /*FileSize=*/-1);
  close(Ended.AnswerFile);
  if (WIFSIGNALED(Status))
    return llvm::createStringError(llvm::Twine("the analysis crashed (") +
                                   strsignal(WTERMSIG(Status)) + ")");
  switch (WEXITSTATUS(Status)) {
  case Answered:
    if (!Answer)
      return llvm::errorCodeToError(Answer.getError());
    return (*Answer)->getBuffer().str();
  case CannotAnswer:
    return llvm::createStringError("its worker could not answer");
  case TimedOut:
    return llvm::createStringError("it took longer than --unit-timeout=" +
                                   llvm::Twine(TimeoutSeconds));
  default:
    return llvm::createStringError("the analysis crashed (exit status " +
                                   llvm::Twine(WEXITSTATUS(Status)) + ")");
  }
}

Error answerJob(llvm::function_ref<Expected<std::string>(StringRef)> Answer) {
  // What a compile flag makes Clang print must not get into the answer.
  const int AnswerFile = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  const auto Job = llvm::MemoryBuffer::getSTDIN();
  if (!Job)
    return llvm::errorCodeToError(Job.getError());
  Expected<std::string> Result = Answer((*Job)->getBuffer());
  if (!Result)
    return Result.takeError();
  if (const std::error_code EC = writeAndClose(AnswerFile, *Result))
    return temporaryFileError(EC);
  return Error::success();
}

} // namespace

void Workers::run(
    StringRef Activity, size_t Count,
    llvm::function_ref<std::string(size_t)> JobText,
    llvm::function_ref<void(size_t, Expected<std::string>)> Done) const {
  Progress Shown(Activity, Count, ShowProgress);
  Children Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    if (Next < Count && Running.size() < AtOnce) {
      Error NotStarted = start(Next, JobText(Next), TimeoutSeconds, Running);
      if (!NotStarted) {
        ++Next;
        continue;
      }
      if (Running.empty()) {
        Done(Next++, std::move(NotStarted));
        continue;
      }
      // There may be room again when one of the others has ended.
      llvm::consumeError(std::move(NotStarted));
    }
    Shown.show(Next - Running.size());
    int Status = 0;
    const Child Ended = awaitOne(Running, Status);
    Done(Ended.Index, answerOf(Ended, Status, TimeoutSeconds));
  }
}

bool isWorker(llvm::ArrayRef<const char *> Words) {
  return Words.size() == 4 && Words[1] == WorkerFlag;
}

void serveJob(llvm::ArrayRef<const char *> Words,
              llvm::function_ref<Expected<std::string>(StringRef)> Answer) {
  pid_t Parent = 0;
  unsigned Seconds = 0;
  if (!llvm::to_integer(Words[2], Parent) ||
      !llvm::to_integer(Words[3], Seconds))
    _exit(CannotAnswer);
  using Clock = std::chrono::steady_clock;
  const auto Deadline = Clock::now() + std::chrono::seconds(Seconds);

  llvm::thread(std::optional<unsigned>(ParserStackBytes), [Answer] {
    Error Problem = answerJob(Answer);
    const WorkerStatus Status = Problem ? CannotAnswer : Answered;
    llvm::logAllUnhandledErrors(std::move(Problem), llvm::errs(),
                                "clang-fold: error: ");
    _exit(Status);
  }).detach();

  // A process whose parent has ended, in whatever way, gets another parent.
  while (getppid() == Parent) {
    if (Seconds != 0 && Clock::now() >= Deadline)
      _exit(TimedOut);
    std::this_thread::sleep_for(WatchInterval);
  }
  _exit(CannotAnswer);
}

void prepareSignals() {
  // A write past the size limit should fail, as on a full disk, and not kill.
  std::signal(SIGXFSZ, SIG_IGN);
  // If our parent ignores this, we would not learn how a worker ended.
  std::signal(SIGCHLD, SIG_DFL);
}

} // namespace fold
