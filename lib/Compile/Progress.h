// Shows on standard error how far a long activity has come. Make a `Progress`
// for the activity, and call `show` whenever a job has ended.

#ifndef FOLD_COMPILE_PROGRESS_H
#define FOLD_COMPILE_PROGRESS_H

#include "llvm/ADT/StringRef.h"
#include <chrono>

namespace fold {

/// A terminal gets one line that is rewritten and finally erased. A log gets a
/// new line now and then, and so nothing from a short run.
class Progress {
public:
  Progress(llvm::StringRef Activity, size_t Total, bool IsWanted);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void show(size_t Done);

private:
  using Clock = std::chrono::steady_clock;

  llvm::StringRef Activity;
  size_t Total;
  bool IsShown;
  bool Rewrites;
  Clock::time_point LastLogged = Clock::now();
};

} // namespace fold

#endif
