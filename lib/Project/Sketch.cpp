#include "Project/Sketch.h"
#include "Compile/Paths.h"
#include "Report/SourceFile.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// Maps the places in one copy to those in the originals.
class CopyMap {
public:
  CopyMap(const clang::SourceManager &Sources, clang::FileID Copy,
          const ProjectTree &P, RunResults &Result)
      : Sources(Sources), Copy(Copy), P(P), Result(Result),
        CopyText("", Sources.getBufferData(Copy).str()) {}

  /// Returns false, and changes nothing, if \p V has no place in an original.
  bool move(Vote &V) {
    Diagnostic &D = V.What;
    const std::optional<Place> At = placeOf(D.Offset);
    if (!At)
      return false;
    for (Remark &Note : D.Notes)
      if (const auto NoteAt =
              Note.File == D.File ? placeOf(Note.Offset) : std::nullopt) {
        Note.File = NoteAt->Name;
        Note.Offset = NoteAt->Offset;
        if (!llvm::all_of(Note.Suggestion, [&](TextEdit &Edit) {
              return move(Edit.Range, NoteAt->Name);
            }))
          Note.Suggestion.clear();
      }
    const unsigned LineShift = At->Line - CopyText.positionOf(D.Offset).Line;
    V.FirstLine += LineShift;
    V.LastLine += LineShift;
    D.File = At->Name;
    D.Offset = At->Offset;
    if (!move(D.Highlight, At->Name))
      D.Highlight = {D.Offset, 0};
    D.withhold("Arduino compiles a copy of this file, so an edit to it cannot "
               "be checked");
    return true;
  }

private:
  struct Place {
    std::string Name;
    unsigned Offset;
    unsigned Line;
  };

  bool move(Span &Range, StringRef Name) {
    const std::optional<Place> Begin = placeOf(Range.Offset);
    const std::optional<Place> End = placeOf(Range.end());
    if (!Begin || !End || Begin->Name != Name || End->Name != Name ||
        End->Offset < Begin->Offset)
      return false;
    Range = {Begin->Offset, End->Offset - Begin->Offset};
    return true;
  }

  std::optional<Place> placeOf(unsigned Offset) {
    const clang::PresumedLoc Said =
        Sources.getPresumedLoc(Sources.getComposedLoc(Copy, Offset));
    // A place that a #line directive names has no file ID.
    if (Said.isInvalid() || Said.getFileID().isValid())
      return std::nullopt;
    const std::string Path = realPath(Said.getFilename());
    const auto Buffer = Sources.getFileManager().getBufferForFile(Path);
    if (!Buffer)
      return std::nullopt;
    const SourceFile &Original =
        Originals.try_emplace(Path, Path, (*Buffer)->getBuffer().str())
            .first->second;
    StringRef Rest = Original.text();
    Rest.consume_front("\xEF\xBB\xBF");
    for (unsigned Line = 1; Line < Said.getLine(); ++Line)
      Rest = Rest.split('\n').second;
    const unsigned Start = Original.text().size() - Rest.size();
    const StringRef Line = CopyText.lineAt(Offset);
    if (Original.lineAt(Start) != Line || Said.getColumn() > Line.size() + 1)
      return std::nullopt;
    const std::string Name = P.nameOf(Path);
    Result.Files[Name].Digests.insert(digestOf(Original.text()));
    return Place{Name, Start + Said.getColumn() - 1, Said.getLine()};
  }

  const clang::SourceManager &Sources;
  clang::FileID Copy;
  const ProjectTree &P;
  RunResults &Result;
  SourceFile CopyText;
  SourceFiles Originals;
};

/// Other generators' `#line` directives name files that are not C.
bool mayBeCopy(StringRef Path) {
  return Path.ends_with(".ino.cpp") ||
         llvm::is_contained(
             llvm::make_range(path::begin(Path), path::end(Path)), "sketch");
}

} // namespace

void pointAtSketch(RunResults &Result, const clang::SourceManager &Sources,
                   const ProjectTree &P) {
  std::vector<Vote> Moved;
  for (auto &[Name, Record] : Result.Files) {
    if (Record.Votes.empty() || !mayBeCopy(P.pathOf(Name)))
      continue;
    const auto Entry =
        Sources.getFileManager().getOptionalFileRef(P.pathOf(Name));
    const clang::FileID Copy =
        Entry ? Sources.translateFile(*Entry) : clang::FileID();
    if (Copy.isInvalid())
      continue;
    CopyMap Places(Sources, Copy, P, Result);
    for (Vote &V : std::exchange(Record.Votes, {}))
      (Places.move(V) ? Moved : Record.Votes).push_back(std::move(V));
  }
  if (Moved.empty())
    return;
  for (Vote &V : Moved)
    Result.Files[V.What.File].Votes.push_back(std::move(V));
  for (auto &[Name, Record] : Result.Files)
    Record.countVotes();
}

} // namespace fold
