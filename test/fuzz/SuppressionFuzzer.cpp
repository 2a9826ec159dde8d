// In any text, the search for what suppresses a place agrees with a plain look
// at every directive.

#include "Config/NoLint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  constexpr fold::CheckId Kind = fold::CheckId::Identity;
  fold::Suppressions Read(llvm::toStringRef({Data, Size}));
  // A long text is sampled, since each look is linear.
  for (size_t Offset = 0; Offset <= Size; Offset += 1 + (Size / 64)) {
    const bool Covered = llvm::any_of(Read.directives(), [&](const auto &D) {
      return D.Begin <= Offset && Offset < D.End && D.Checks.contains(Kind);
    });
    if (Read.covering(Offset, Offset, {}).contains(Kind) != Covered)
      std::abort();
  }
  return 0;
}
