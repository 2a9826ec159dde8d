#include "Project/Agreement.h"
#include "Compile/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace fs = llvm::sys::fs;

namespace fold {
namespace {

/// Units may word one finding differently, since their types may differ.
auto placeOf(const Diagnostic &D) {
  return std::tie(D.File, D.Offset, D.CheckName, D.Highlight);
}

/// Reads each file once, and only if it is as it was analysed.
class SourceLoader {
public:
  SourceLoader(const RunResults &Seen, const ProjectTree &P, Report &Into)
      : Seen(Seen), P(P), Into(Into) {}

  /// Reads the files that \p D names, and returns whether its own is intact. A
  /// note in a file that is missing, as a system header may be on another
  /// machine, is moved to the place of the finding.
  bool load(Diagnostic &D) {
    if (!holds(D.File, D.Offset, D.Fix) ||
        D.Highlight.end() > Into.Sources.at(D.File).text().size()) {
      if (Reported.insert(D.File).second)
        Into.Errors.push_back("'" + D.File +
                              "' has changed or gone since it was analysed; "
                              "it is left out");
      return false;
    }
    for (Remark &Note : D.Notes)
      if (!holds(Note.File, Note.Offset, Note.Suggestion))
        Note = {D.File, D.Offset, Note.Message};
    return true;
  }

private:
  bool holds(const std::string &Name, unsigned Offset, const TextEdits &Edits) {
    if (Tried.insert(Name).second)
      loadSource(Name, Seen, P, Into.Sources);
    const auto File = Into.Sources.find(Name);
    return File != Into.Sources.end() &&
           std::max<size_t>(Offset,
                            Edits.empty() ? 0 : Edits.back().Range.end()) <=
               File->second.text().size();
  }

  const RunResults &Seen;
  const ProjectTree &P;
  Report &Into;
  std::set<std::string> Tried;
  std::set<std::string> Reported;
};

/// Tells which fixes in a file have the votes of all its readers.
class Ballot {
public:
  explicit Ballot(const FileRecord &Record) : Record(Record) {
    for (const Vote &V : Record.Votes)
      if (V.What.hasFix())
        ByFix.push_back(&V);
    std::ranges::sort(ByFix, {}, fixOf);
  }

  bool disputes(const TextEdits &Fix) const {
    unsigned Supporters = 0;
    for (const Vote *V : std::ranges::equal_range(ByFix, Fix, {}, fixOf))
      Supporters += V->Count;
    return llvm::any_of(Fix, [&](const TextEdit &Edit) {
      return Supporters < Record.readingsOf(Edit.Range.Offset);
    });
  }

private:
  static const TextEdits &fixOf(const Vote *V) { return V->What.Fix; }

  const FileRecord &Record;
  std::vector<const Vote *> ByFix;
};

constexpr llvm::StringRef Disputed =
    "not every unit that compiles this code agrees on it";

/// The wanted diagnostics of one kind, one for each place. Among several, one
/// that tells why its fix is withheld is preferred, and then one with a fix.
std::vector<Diagnostic *> wanted(FileRecord &Record, Vote::Category Kind) {
  const auto Rank = [](const Diagnostic &D) {
    return std::pair(!D.Withheld.empty(), D.hasFix());
  };
  std::vector<Diagnostic *> Result;
  for (Vote &V : Record.Votes) {
    if (V.Kind != Kind || !V.Wanted)
      continue;
    if (Result.empty() || placeOf(*Result.back()) != placeOf(V.What))
      Result.push_back(&V.What);
    else if (Rank(V.What) > Rank(*Result.back()))
      Result.back() = &V.What;
  }
  return Result;
}

/// The NOLINT comments that no unit has a use for.
std::vector<Diagnostic *> unusedSuppressions(FileRecord &Record) {
  std::vector<Diagnostic *> Result;
  for (Vote &V : Record.Votes)
    if (V.Kind == Vote::UnusedSuppression && V.Wanted &&
        V.Count >= Record.readingsOf(V.What.Offset))
      Result.push_back(&V.What);
  return Result;
}

/// A finding that one unit hides and another shows does not count.
size_t countHidden(FileRecord &Record, llvm::ArrayRef<Diagnostic *> Shown) {
  const auto Place = [](const Diagnostic *D) { return placeOf(*D); };
  return llvm::count_if(wanted(Record, Vote::Hidden), [&](const Diagnostic *D) {
    return !std::ranges::binary_search(Shown, Place(D), {}, Place);
  });
}

/// The files that have wanted findings, and that may be edited.
std::set<std::string> ourFiles(const RunResults &Seen, const ProjectTree &P) {
  std::set<std::string> Ours;
  for (const auto &[Name, Record] : Seen.Files)
    if (llvm::any_of(Record.Votes, [](const Vote &V) { return V.Wanted; }) &&
        !P.whyForeign(Name))
      Ours.insert(Name);
  return Ours;
}

/// Moves the findings of \p Record to \p Into. There may be a million, so none
/// is copied.
void concludeFile(const std::string &Name, FileRecord &Record,
                  SourceLoader &Loader, Agreement &Into) {
  std::vector<Diagnostic *> All = wanted(Record, Vote::Shown);
  Into.Hidden += countHidden(Record, All);
  llvm::append_range(All, unusedSuppressions(Record));
  llvm::sort(All, llvm::deref<std::less<>>());

  const std::vector<Diagnostic *> Skipped = wanted(Record, Vote::Skipped);

  const Ballot Count(Record);
  std::vector<Diagnostic *> Lost;
  llvm::copy_if(All, std::back_inserter(Lost),
                [&](const Diagnostic *D) { return Count.disputes(D->Fix); });
  for (Diagnostic *D : Lost)
    D->withhold(Disputed);
  for (Diagnostic *D : All)
    if (Loader.load(*D))
      Into.Found.Findings.push_back(std::move(*D));

  for (Diagnostic *D : Skipped)
    if (Loader.load(*D)) {
      const Position At = Into.Found.Sources.at(Name).positionOf(D->Offset);
      Into.Notices.push_back(llvm::formatv("{0}:{1}:{2}: {3}", Name, At.Line,
                                           At.Column, D->Message));
    }
}

} // namespace

bool loadSource(const std::string &Name, const RunResults &Seen,
                const ProjectTree &P, SourceFiles &Into) {
  if (Into.contains(Name))
    return true;
  const auto Record = Seen.Files.find(Name);
  const std::string Path = P.pathOf(Name);
  if (Record == Seen.Files.end())
    return false;
  std::optional<std::string> Text;
  if (P.Unsaved.contains(Path))
    Text = P.Unsaved.at(Path);
  else if (fs::is_regular_file(Path))
    Text = llvm::expectedToOptional(readFile(Path));
  if (!Text || Record->second.Digests != std::set{digestOf(*Text)})
    return false;
  Into.try_emplace(Name, realPath(Path), std::move(*Text));
  return true;
}

Agreement conclude(RunResults &Seen, const ProjectTree &P) {
  joinHardLinks(Seen, ourFiles(Seen, P), P);
  Agreement Result;
  Result.Found.Root = P.Root;
  for (const Failure &F : Seen.Failures)
    Result.Found.Errors.push_back(F.message());
  Result.Notices.assign(Seen.Notices.begin(), Seen.Notices.end());
  SourceLoader Loader(Seen, P, Result.Found);
  for (auto &[Name, Record] : Seen.Files) {
    concludeFile(Name, Record, Loader, Result);
    Record.Votes = std::vector<Vote>();
  }
  return Result;
}

void withholdDisputed(const FindingRange &Findings, const FileRecord &Record) {
  const Ballot Count(Record);
  for (Diagnostic &D : Findings)
    if (Count.disputes(D.Fix))
      D.withhold(Disputed);
}

void joinHardLinks(RunResults &Seen, const std::set<std::string> &Ours,
                   const ProjectTree &P) {
  std::map<fs::UniqueID, std::vector<std::string>> NamesByFile;
  for (const auto &[Name, Record] : Seen.Files)
    if (fs::file_status Status;
        !fs::status(P.pathOf(Name), Status) && Status.getLinkCount() > 1)
      NamesByFile[Status.getUniqueID()].push_back(Name);

  for (auto &[Id, Names] : NamesByFile) {
    std::ranges::sort(Names, {}, [&](const std::string &Name) {
      return std::pair(!Ours.contains(Name), Name);
    });
    for (const std::string &Other : llvm::drop_begin(Names)) {
      Seen.rename(Other, Names.front());
      if (Ours.contains(Other))
        Seen.Files[Names.front()].Links.insert(Other);
    }
  }
}

} // namespace fold
