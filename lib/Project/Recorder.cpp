#include "Project/Recorder.h"
#include "Compile/Paths.h"
#include "Report/SourceFile.h"
#include "clang/Basic/SourceManager.h"

using clang::FileID;
using llvm::StringRef;

namespace fold {

static std::vector<Span> intersection(llvm::ArrayRef<Span> As,
                                      llvm::ArrayRef<Span> Bs) {
  std::vector<Span> Result;
  while (!As.empty() && !Bs.empty()) {
    const unsigned Begin = std::max(As.front().Offset, Bs.front().Offset);
    const unsigned End = std::min(As.front().end(), Bs.front().end());
    if (Begin < End)
      Result.push_back({Begin, End - Begin});
    auto &Ended = As.front().end() == End ? As : Bs;
    Ended = Ended.drop_front();
  }
  return Result;
}

std::string Recorder::nameOf(FileID File) {
  const auto [Known, IsNew] = Names.try_emplace(File);
  const clang::OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
  if (IsNew && Entry) {
    Known->second = P.nameOf(realPath(Entry->getName()));
    Into.Files[Known->second].Digests.insert(
        digestOf(Sources.getBufferData(File)));
  }
  return Known->second;
}

void Recorder::record(const Readings &Read, bool IsWitness) {
  // The analysis reconciles a unit's inclusions of one file, so they count as
  // one reading, which skips only what all of them skip.
  for (const auto &[File, Skipped] : Read) {
    const clang::OptionalFileEntryRef Entry =
        Sources.getFileEntryRefForID(File);
    const bool IsSystem =
        Sources.isInSystemHeader(Sources.getLocForStartOfFile(File));
    if (!Entry || (IsSystem && P.whyForeign(realPath(Entry->getName()))))
      continue;
    FileRecord &Record = Into.Files[nameOf(File)];
    (File == Sources.getMainFileID() ? Record.Main : Record.Included) = true;
    if (IsSystem && !IsWitness) {
      Record.AsSystem = true;
      continue;
    }
    std::vector<Span> Unseen =
        Record.Readings.empty()
            ? Skipped
            : intersection(Record.Readings.begin()->first, Skipped);
    Record.Readings = {{std::move(Unseen), 1}};
  }
}

void Recorder::record(const Analysis &Result) {
  for (const Finding &Found : Result.Findings)
    addVote(Vote::Shown, fold::nameOf(Found.Kind), Found);
  // These are only counted, so their place is enough.
  for (const Finding &Found : Result.Hidden)
    addVote(Vote::Hidden, fold::nameOf(Found.Kind),
            {.Least = Found.Least,
             .Location = Found.Location,
             .Highlight = Found.Highlight});
  for (const Note &Unused : Result.UnusedSuppressions)
    addVote(Vote::UnusedSuppression, UnusedSuppressionName,
            {.Least = Level::Cleanup,
             .Location = Unused.Location,
             .Message = Unused.Message});
  for (const Note &Skipped : Result.Skipped)
    addVote(Vote::Skipped, "",
            {.Location = Skipped.Location, .Message = Skipped.Message});
  // A unit has one vote, however often it includes a file.
  for (auto &[Name, Record] : Into.Files) {
    Record.countVotes();
    for (Vote &V : Record.Votes)
      V.Count = 1;
  }
  Into.Expressions += Result.Counts.Expressions;
  Into.GiveUps += Result.Counts.GiveUps;
}

std::optional<Span> Recorder::spanIn(FileID File,
                                     clang::CharSourceRange Range) const {
  unsigned Begin = 0;
  unsigned End = 0;
  if (Range.isInvalid() ||
      !Sources.isInFileID(Range.getBegin(), File, &Begin) ||
      !Sources.isInFileID(Range.getEnd(), File, &End) || End < Begin)
    return std::nullopt;
  return Span{Begin, End - Begin};
}

TextEdits Recorder::editsIn(FileID File,
                            const std::optional<Fix> &Change) const {
  if (!Change)
    return {};
  TextEdits Result;
  Result.reserve(Change->Edits.size());
  for (const Edit &E : Change->Edits) {
    const std::optional<Span> Range = spanIn(File, E.Range);
    if (!Range)
      return {};
    Result.push_back({*Range, E.Text});
  }
  llvm::sort(Result);
  return areInOrder(Result) ? Result : TextEdits();
}

void Recorder::addVote(Vote::Category Kind, StringRef CheckName,
                       const Finding &Found) {
  const auto [File, Offset] = Sources.getDecomposedLoc(Found.Location);
  Diagnostic D{nameOf(File), Offset, CheckName.str()};
  if (D.File.empty())
    return;
  D.Highlight = spanIn(File, Found.Highlight).value_or(Span{Offset, 0});
  D.Message = Found.Message;
  D.Least = Found.Least;
  D.Withheld = Found.Withheld;
  D.Fix = editsIn(File, Found.Proposed);
  for (const Note &N : Found.Notes) {
    const auto [NoteFile, NoteOffset] = Sources.getDecomposedLoc(N.Location);
    Remark R{nameOf(NoteFile), NoteOffset, N.Message,
             editsIn(NoteFile, N.Suggestion)};
    D.Notes.push_back(R.File.empty() ? Remark{D.File, Offset, N.Message} : R);
  }

  const Span First = D.hasFix() ? D.Fix.front().Range : D.Highlight;
  const Span Last = D.hasFix() ? D.Fix.back().Range : D.Highlight;
  const unsigned FirstLine = Sources.getLineNumber(
      File, std::min({Offset, First.Offset, D.Highlight.Offset}));
  const unsigned LastLine = Sources.getLineNumber(
      File, std::max({size_t{Offset}, Last.end(), D.Highlight.end()}));
  FileRecord &Record = Into.Files[D.File];
  Record.Votes.push_back({std::move(D), Kind, FirstLine, LastLine});
}

} // namespace fold
