#include "Project/Reformat.h"
#include "Config/Options.h"
#include "clang/Format/Format.h"

using llvm::StringRef;
namespace format = clang::format;
namespace tooling = clang::tooling;

namespace fold {

llvm::Expected<std::vector<TextEdit>>
withFormatting(const SourceFile &File, llvm::ArrayRef<TextEdit> Edits,
               StringRef StyleName) {
  llvm::Expected<format::FormatStyle> Style = format::getStyle(
      StyleName, File.path(), /*FallbackStyle=*/"none", File.text());
  if (!Style)
    return Style.takeError();
  tooling::Replacements Plain;
  for (const TextEdit &Edit : Edits)
    if (llvm::Error E = Plain.add(
            {File.path(), Edit.Range.Offset, Edit.Range.Length, Edit.Text}))
      return E;
  const tooling::Replacements Layout =
      format::reformat(*Style, applyEdits(File.text(), Edits),
                       Plain.getAffectedRanges(), File.path());
  std::vector<TextEdit> Result;
  for (const tooling::Replacement &R : Plain.merge(Layout))
    Result.push_back(
        {{R.getOffset(), R.getLength()}, R.getReplacementText().str()});
  return Result;
}

llvm::Error checkStyleName(StringRef Style) {
  format::FormatStyle Known = format::getLLVMStyle();
  if (Style == "file" || Style.starts_with("file:") || Style.starts_with("{") ||
      format::getPredefinedStyle(Style, format::FormatStyle::LK_Cpp, &Known))
    return llvm::Error::success();
  return unknownName("format style", Style,
                     {"none", "file", "llvm", "gnu", "google", "chromium",
                      "microsoft", "mozilla", "webkit"});
}

} // namespace fold
