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
  SourceLoader(const RunResults &Seen, const Project &P, Report &Into)
      : Seen(Seen), P(P), Into(Into) {}

  /// Whether the file of \p D is there, with all that \p D points at. A note
  /// whose file is not, as on another machine, moves to the finding.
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
  bool holds(const std::string &Name, unsigned Offset,
             const std::optional<TextEdit> &Edit) {
    if (Tried.insert(Name).second)
      read(Name);
    const auto File = Into.Sources.find(Name);
    return File != Into.Sources.end() &&
           std::max<size_t>(Offset, Edit ? Edit->Range.end() : 0) <=
               File->second.text().size();
  }

  void read(const std::string &Name) {
    const auto Record = Seen.Files.find(Name);
    const std::string Path = P.pathOf(Name);
    if (Record == Seen.Files.end() || !fs::is_regular_file(Path))
      return;
    auto Text = llvm::expectedToOptional(readFile(Path));
    if (Text && Record->second.Digests == std::set{digestOf(*Text)})
      Into.Sources.try_emplace(Name, realPath(Path), std::move(*Text));
  }

  const RunResults &Seen;
  const Project &P;
  Report &Into;
  std::set<std::string> Tried;
  std::set<std::string> Reported;
};

/// The wanted observations of one kind, one for each place. Of several, one
/// that tells why its fix is withheld comes first, and then one with a fix.
std::vector<Diagnostic> wanted(const RunResults &Seen, Vote::Category Kind) {
  const auto Rank = [](const Diagnostic &D) {
    return std::pair(!D.Withheld.empty(), D.Fix.has_value());
  };
  std::vector<Diagnostic> Result;
  for (const auto &[Observed, Count] : Seen.Observations) {
    const Diagnostic &D = Observed.What;
    if (Observed.Kind != Kind || !Count.Wanted)
      continue;
    if (Result.empty() || placeOf(Result.back()) != placeOf(D))
      Result.push_back(D);
    else if (Rank(D) > Rank(Result.back()))
      Result.back() = D;
  }
  return Result;
}

/// The NOLINT comments that no unit has a use for.
std::vector<Diagnostic> unusedSuppressions(const RunResults &Seen) {
  std::map<Diagnostic, unsigned> Votes;
  for (const auto &[Observed, Count] : Seen.Observations)
    if (Observed.Kind == Vote::UnusedSuppression)
      Votes[Observed.What] += Count.Votes;
  std::vector<Diagnostic> Result = wanted(Seen, Vote::UnusedSuppression);
  llvm::erase_if(Result, [&](const Diagnostic &D) {
    const auto Record = Seen.Files.find(D.File);
    return Record != Seen.Files.end() &&
           Votes[D] < Record->second.readingsOf(D.Offset);
  });
  return Result;
}

size_t countHidden(const RunResults &Seen, llvm::ArrayRef<Diagnostic> Shown) {
  return llvm::count_if(wanted(Seen, Vote::Hidden), [Shown](
                                                        const Diagnostic &D) {
    const auto *Next = llvm::partition_point(
        Shown, [&](const Diagnostic &S) { return placeOf(S) < placeOf(D); });
    return Next == Shown.end() || placeOf(*Next) != placeOf(D);
  });
}

} // namespace

Agreement conclude(RunResults &Seen, const Project &P) {
  joinHardLinks(Seen, P);
  Agreement Result;
  Report &Found = Result.Found;
  Found.Root = P.root();
  for (const Failure &F : Seen.Failures)
    Found.Errors.push_back(F.message());

  std::vector<Diagnostic> All = wanted(Seen, Vote::Finding);
  Result.Hidden = countHidden(Seen, All);
  llvm::append_range(All, unusedSuppressions(Seen));
  llvm::sort(All);
  SourceLoader Loader(Seen, P, Found);
  for (Diagnostic &D : All)
    if (Loader.load(D))
      Found.Findings.push_back(std::move(D));
  withholdDisputed(Found.Findings, Seen);

  Result.Notices.assign(Seen.Notices.begin(), Seen.Notices.end());
  for (Diagnostic &D : wanted(Seen, Vote::Skipped))
    if (Loader.load(D)) {
      const Position At = Found.Sources.at(D.File).positionOf(D.Offset);
      Result.Notices.push_back(llvm::formatv("{0}:{1}:{2}: {3}", D.File,
                                             At.Line, At.Column, D.Message));
    }
  return Result;
}

void withholdDisputed(std::vector<Diagnostic> &Findings,
                      const RunResults &Seen) {
  std::map<std::pair<std::string, TextEdit>, unsigned> Votes;
  for (const auto &[Observed, Count] : Seen.Observations)
    if (const std::optional<TextEdit> &Fix = Observed.What.Fix)
      Votes[{Observed.What.File, *Fix}] += Count.Votes;
  for (Diagnostic &D : Findings) {
    const auto Record = Seen.Files.find(D.File);
    if (D.Fix && (Record == Seen.Files.end() ||
                  Votes[{D.File, *D.Fix}] <
                      Record->second.readingsOf(D.Fix->Range.Offset)))
      D.withhold("not every unit that compiles this code agrees on it");
  }
}

void joinHardLinks(RunResults &Seen, const Project &P) {
  std::map<fs::UniqueID, std::vector<std::string>> NamesByFile;
  for (const auto &[Name, Record] : Seen.Files)
    if (fs::file_status Status;
        !fs::status(P.pathOf(Name), Status) && Status.getLinkCount() > 1)
      NamesByFile[Status.getUniqueID()].push_back(Name);

  std::set<std::string> Ours;
  for (const auto &[Observed, Count] : Seen.Observations)
    if (Count.Wanted && !P.whyForeign(Observed.What.File))
      Ours.insert(Observed.What.File);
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
