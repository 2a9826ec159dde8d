// Runs jobs in parallel, each in a new process of this program, so that a job
// can crash, hang, leak or change directory without harm to the others.
// The parent calls `Workers::run`; `main` hands a child over to `serveJob`.

#ifndef FOLD_COMPILE_WORKERS_H
#define FOLD_COMPILE_WORKERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <string>

namespace fold {

/// Clang recurses once for each term of a sum. Pages cost nothing until used.
inline constexpr unsigned ParserStackBytes = 256U << 20;

struct Workers {
  unsigned AtOnce = 1;
  /// Tell on standard error how many jobs are done.
  bool ShowProgress = false;
  /// A job that takes longer fails. Zero means no limit.
  unsigned TimeoutSeconds = 0;

  /// For each index below \p Count, gives the text that \p JobText returns to
  /// a new worker. \p Done gets the worker's answer, or the reason why there is
  /// none, in the order in which the workers finish.
  void
  run(llvm::StringRef Activity, size_t Count,
      llvm::function_ref<std::string(size_t)> JobText,
      llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Done) const;
};

/// Whether `Workers::run` started this process, whose arguments are \p Words.
bool isWorker(llvm::ArrayRef<const char *> Words);

/// The whole life of a worker: calls \p Answer, on a large stack, with the text
/// of the job, and sends the result to the parent. The process ends early if
/// its time runs out or its parent ends.
[[noreturn]] void serveJob(
    llvm::ArrayRef<const char *> Words,
    llvm::function_ref<llvm::Expected<std::string>(llvm::StringRef)> Answer);

/// Undoes the inherited signal settings that would hide a failure. Call it at
/// the start of `main`.
void prepareSignals();

} // namespace fold

#endif
