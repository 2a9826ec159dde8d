// Any text is refused, or read as a shard that survives being written, and can
// be merged.

#include "Project/Shard.h"
#include "llvm/ADT/StringExtras.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const auto Read = llvm::expectedToOptional(
      fold::parseShard(llvm::toStringRef({Data, Size})));
  if (!Read)
    return 0;
  const std::string Written = serialize(*Read);
  fold::Shard Again = llvm::cantFail(fold::parseShard(Written));
  if (serialize(Again) != Written)
    std::abort();
  Again.Seen.merge(Read->Seen);
  return 0;
}
