#include "AST/StandardHeaders.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace fold {

bool isStandardHeaderName(StringRef FileName) {
  static constexpr StringRef OfC[] = {
      "assert",    "complex",  "ctype",   "errno",     "fenv",   "float",
      "inttypes",  "iso646",   "limits",  "locale",    "math",   "setjmp",
      "signal",    "stdalign", "stdarg",  "stdatomic", "stdbit", "stdbool",
      "stdckdint", "stddef",   "stdint",  "stdio",     "stdlib", "stdnoreturn",
      "string",    "tgmath",   "threads", "time",      "uchar",  "wchar",
      "wctype"};
  if (FileName.consume_back(".h"))
    return llvm::is_contained(OfC, FileName);
  // Those of C++ have no extension. Qt's and Eigen's have a capital.
  return llvm::all_of(FileName,
                      [](char C) { return isLowercase(C) || C == '_'; });
}

SourceLocation placeThatBringsIn(SourceLocation Where,
                                 const SourceManager &Sources) {
  while (Where.isValid() && Sources.isInSystemHeader(Where)) {
    Where = Sources.getExpansionLoc(Where);
    if (isStandardHeaderName(
            llvm::sys::path::filename(Sources.getFilename(Where))))
      return {};
    Where = Sources.getIncludeLoc(Sources.getFileID(Where));
  }
  return Where;
}

} // namespace fold
