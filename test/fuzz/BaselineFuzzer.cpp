// Any text is refused, or read as a baseline that survives being written.

#include "Project/Baseline.h"
#include "llvm/ADT/StringExtras.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const auto Read = llvm::expectedToOptional(
      fold::Baseline::parse(llvm::toStringRef({Data, Size})));
  if (!Read)
    return 0;
  const std::string Written = Read->serialize();
  if (llvm::cantFail(fold::Baseline::parse(Written)).serialize() != Written)
    std::abort();
  return 0;
}
