#include "Compile/CompilerName.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {

CompilerFamily familyOf(StringRef Program) {
  // A directory and a target may come first, and a version last.
  static const llvm::Regex Name(
      R"(^([^=]*[-/\])?(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|cl|nvcc|hipcc))"
      R"((-[0-9.]+|[0-9]+\.[0-9.]+)?(-posix|-win32)?(\.exe)?$)");
  // FreeBSD appends the version with no hyphen. That is not taken for `cc` and
  // `cl`, because cc65 and cl430 are other compilers.
  static const llvm::Regex Numbered(
      R"(^([^=]*[-/])?(gcc|g\+\+|clang|clang\+\+)[0-9]+$)");
  const std::string Lower = Program.lower();
  llvm::SmallVector<StringRef> Parts;
  if (!Name.match(Lower, &Parts) && !Numbered.match(Lower, &Parts))
    return CompilerFamily::Unknown;
  return llvm::StringSwitch<CompilerFamily>(Parts[2])
      .StartsWith("clang", CompilerFamily::Clang)
      .Case("hipcc", CompilerFamily::Clang)
      .Case("cl", CompilerFamily::Msvc)
      .Case("nvcc", CompilerFamily::Nvcc)
      .Default(CompilerFamily::Gcc);
}

ArrayRef<std::string> withoutWrappers(ArrayRef<std::string> Words) {
  for (size_t I = 0; I < Words.size(); ++I) {
    const bool MayBeValue = I > 0 && Words[I - 1].starts_with('-') &&
                            !Words[I - 1].starts_with("--") &&
                            Words[I - 1] != "-E";
    if (MayBeValue)
      break;
    if (!Words[I].starts_with('-') &&
        familyOf(Words[I]) != CompilerFamily::Unknown)
      return Words.drop_front(I);
  }
  return Words;
}

} // namespace fold
