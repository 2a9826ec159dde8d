#include "Report/Format.h"

namespace fold {

static constexpr ReportFormat Formats[] = {
    {"text", printText},     {"json", printJson},     {"sarif", printSarif},
    {"github", printGitHub}, {"gitlab", printGitLab}, {"html", printHtml}};

llvm::Expected<ReportFormat> formatNamed(llvm::StringRef Name) {
  llvm::SmallVector<llvm::StringRef> Known;
  for (const ReportFormat &Format : Formats) {
    if (Format.Name == Name)
      return Format;
    Known.push_back(Format.Name);
  }
  return unknownName("format", Name, Known);
}

} // namespace fold
