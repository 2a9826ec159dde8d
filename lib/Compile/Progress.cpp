#include "Compile/Progress.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

using llvm::sys::Process;

namespace fold {

static constexpr llvm::StringRef EraseLine = "\r\033[K";
static constexpr std::chrono::seconds LogInterval(10);

Progress::Progress(llvm::StringRef Activity, size_t Total, bool IsWanted)
    : Activity(Activity), Total(Total), IsShown(IsWanted && Total > 1),
      Rewrites(Process::StandardErrIsDisplayed() &&
               Process::GetEnv("TERM").value_or("dumb") != "dumb") {}

Progress::~Progress() {
  if (IsShown && Rewrites)
    llvm::errs() << EraseLine;
}

void Progress::show(size_t Done) {
  if (!IsShown)
    return;
  if (Rewrites) {
    llvm::errs() << EraseLine << '[' << Done << '/' << Total << "] "
                 << Activity;
  } else if (Clock::now() - LastLogged >= LogInterval) {
    llvm::errs() << "clang-fold: [" << Done << '/' << Total << "] " << Activity
                 << '\n';
    LastLogged = Clock::now();
  }
}

} // namespace fold
