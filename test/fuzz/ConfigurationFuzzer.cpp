// Any text is refused, or read as settings that survive being printed, and
// whose patterns can be matched.

#include "Config/Configuration.h"
#include "llvm/ADT/StringExtras.h"

static std::string printed(const fold::Configuration &Config) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  printConfiguration(Config, OS);
  return Text;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  constexpr llvm::StringLiteral Path = "/project/.clang-fold";
  const auto Read = llvm::expectedToOptional(
      fold::parseConfiguration(llvm::toStringRef({Data, Size}), Path));
  if (!Read)
    return 0;
  constexpr llvm::StringLiteral Source = "/project/src/generated/table.c";
  const fold::Configuration Again =
      llvm::cantFail(fold::parseConfiguration(printed(*Read), Path));
  if (printed(Again) != printed(*Read) ||
      Again.Exclude.matches(Source) != Read->Exclude.matches(Source))
    std::abort();
  return 0;
}
