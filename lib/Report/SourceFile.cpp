#include "Report/SourceFile.h"
#include "llvm/ADT/STLExtras.h"

using llvm::StringRef;

namespace fold {

SourceFile::SourceFile(std::string Path, std::string Contents)
    : Path(std::move(Path)), Text(std::move(Contents)), LineStarts{0} {
  for (size_t I = 0; I < Text.size(); ++I)
    if (Text[I] == '\n' || (Text[I] == '\r' && Text[I + 1] != '\n'))
      LineStarts.push_back(I + 1);
}

Position SourceFile::positionOf(size_t Offset) const {
  const auto Next = llvm::upper_bound(LineStarts, Offset);
  return {static_cast<unsigned>(Next - LineStarts.begin()),
          static_cast<unsigned>(Offset - *std::prev(Next) + 1)};
}

StringRef SourceFile::lineAt(size_t Offset) const {
  const unsigned Number = positionOf(Offset).Line;
  const unsigned Start = LineStarts[Number - 1];
  StringRef Line =
      text()
          .slice(Start, Number < LineStarts.size() ? LineStarts[Number]
                                                   : StringRef::npos)
          .rtrim("\r\n");
  if (Start == 0)
    Line.consume_front("\xEF\xBB\xBF");
  return Line;
}

bool areInOrder(llvm::ArrayRef<TextEdit> Edits) {
  const auto Clash = [](const TextEdit &A, const TextEdit &B) {
    return A.Range.end() > B.Range.Offset || A.Range.Offset == B.Range.Offset;
  };
  return std::ranges::adjacent_find(Edits, Clash) == Edits.end();
}

std::string applyEdits(StringRef Text, llvm::ArrayRef<TextEdit> Edits) {
  std::string Result;
  size_t Copied = 0;
  for (const TextEdit &Edit : Edits) {
    Result += Text.slice(Copied, Edit.Range.Offset);
    Result += Edit.Text;
    Copied = Edit.Range.end();
  }
  Result += Text.substr(Copied);
  return Result;
}

} // namespace fold
