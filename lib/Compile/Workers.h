#ifndef FOLD_COMPILE_WORKERS_H
#define FOLD_COMPILE_WORKERS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <string>

namespace fold {

/// Does jobs in parallel, each in a forked process with a large stack. A job
/// can thus crash, leak or change directory without harm to the others.
struct Workers {
  unsigned AtOnce = 1;
  /// Keep a line of progress on standard error, which must be a terminal.
  bool ShowProgress = false;

  /// For each index below \p Count, calls \p Work in a new process, and then
  /// \p Done in this one, with the result or with how the process died. The
  /// order is that in which they finish. No other thread may be running.
  void
  run(llvm::StringRef Activity, size_t Count,
      llvm::function_ref<std::string(size_t)> Work,
      llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Done) const;
};

} // namespace fold

#endif
