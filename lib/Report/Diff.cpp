#include "Report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {
namespace {

constexpr size_t ContextLines = 3;

/// With their endings. To git, only '\n' ends a line.
std::vector<StringRef> linesOf(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

/// The lines from `First` up to `End` become `NewText`.
struct Change {
  size_t First;
  size_t End;
  std::string NewText;
};

/// Leaves the lines that stay the same out of both ends of \p C. An edit that
/// deletes whole lines ends at the start of one that it does not change.
Change trimmed(Change C, ArrayRef<StringRef> Lines) {
  const std::vector<StringRef> NewLines = linesOf(C.NewText);
  ArrayRef<StringRef> New = NewLines;
  for (; C.First < C.End && !New.empty() && Lines[C.End - 1] == New.back();
       --C.End)
    New = New.drop_back();
  for (; C.First < C.End && !New.empty() && Lines[C.First] == New.front();
       ++C.First)
    New = New.drop_front();
  return {C.First, C.End, llvm::join(New, "")};
}

/// Widens the edits to whole lines, joining those that then touch.
std::vector<Change> changesOf(StringRef Text, ArrayRef<StringRef> Lines,
                              ArrayRef<TextEdit> Edits) {
  const auto StartOf = [&](size_t Line) -> size_t {
    return Line < Lines.size() ? Lines[Line].data() - Text.data() : Text.size();
  };
  const auto LineOf = [&](size_t Offset) -> size_t {
    const auto *Next = llvm::partition_point(
        Lines, [&](StringRef L) { return L.data() <= Text.data() + Offset; });
    return Next - Lines.begin() - 1;
  };
  std::vector<Change> Changes;
  while (!Edits.empty()) {
    const size_t First = LineOf(Edits.front().Range.Offset);
    size_t End = First;
    std::vector<TextEdit> Shifted;
    for (; !Edits.empty() && LineOf(Edits.front().Range.Offset) <= End;
         Edits = Edits.drop_front()) {
      End = LineOf(Edits.front().Range.end()) + 1;
      Shifted.push_back(Edits.front());
      Shifted.back().Range.Offset -= StartOf(First);
    }
    Changes.push_back(
        trimmed({First, End,
                 applyEdits(Text.slice(StartOf(First), StartOf(End)), Shifted)},
                Lines));
  }
  return Changes;
}

size_t printLines(char Mark, ArrayRef<StringRef> Lines, llvm::raw_ostream &OS) {
  for (const StringRef Line : Lines) {
    OS << Mark << Line;
    if (!Line.ends_with("\n"))
      OS << "\n\\ No newline at end of file\n";
  }
  return Lines.size();
}

/// \p Growth counts the lines that the hunks so far have added to the file.
void printHunk(ArrayRef<StringRef> Lines, ArrayRef<Change> Changes,
               int64_t &Growth, llvm::raw_ostream &OS) {
  const size_t First =
      Changes.front().First - std::min(Changes.front().First, ContextLines);
  const size_t End = std::min(Changes.back().End + ContextLines, Lines.size());
  std::string Body;
  llvm::raw_string_ostream BodyOS(Body);
  size_t Next = First;
  size_t NewCount = 0;
  for (const Change &C : Changes) {
    NewCount += printLines(' ', Lines.slice(Next, C.First - Next), BodyOS);
    printLines('-', Lines.slice(C.First, C.End - C.First), BodyOS);
    NewCount += printLines('+', linesOf(C.NewText), BodyOS);
    Next = C.End;
  }
  NewCount += printLines(' ', Lines.slice(Next, End - Next), BodyOS);
  OS << "@@ -" << First + 1 << ',' << End - First << " +" << First + 1 + Growth
     << ',' << NewCount << " @@\n"
     << Body;
  Growth += static_cast<int64_t>(NewCount - (End - First));
}

/// \p Path as git writes it.
std::string quoted(const std::string &Path) {
  const auto IsSpecial = [](unsigned char C) {
    return C < ' ' || C == '"' || C == '\\';
  };
  if (llvm::none_of(Path, IsSpecial))
    return Path;
  std::string Result;
  llvm::raw_string_ostream OS(Result);
  OS << '"';
  OS.write_escaped(Path) << '"';
  return Result;
}

} // namespace

void printDiff(StringRef Name, StringRef Text, ArrayRef<TextEdit> Edits,
               bool GitHeader, llvm::raw_ostream &OS) {
  const std::string Old = quoted(("a/" + Name.ltrim('/')).str());
  const std::string New = quoted(("b/" + Name.ltrim('/')).str());
  const StringRef Ending = Name.contains(' ') ? "\t\n" : "\n";
  if (GitHeader)
    OS << "diff --git " << Old << ' ' << New << '\n';
  OS << "--- " << Old << Ending << "+++ " << New << Ending;

  const std::vector<StringRef> Lines = linesOf(Text);
  const std::vector<Change> Changes = changesOf(Text, Lines, Edits);
  int64_t Growth = 0;
  for (ArrayRef<Change> Rest = Changes; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Rest[Count].First - Rest[Count - 1].End <= 2 * ContextLines)
      ++Count;
    printHunk(Lines, Rest.take_front(Count), Growth, OS);
    Rest = Rest.drop_front(Count);
  }
}

} // namespace fold
