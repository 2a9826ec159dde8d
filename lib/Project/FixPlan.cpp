#include "Project/FixPlan.h"
#include "Compile/Paths.h"
#include "Project/AtomicWrite.h"
#include "Project/Reformat.h"
#include "Project/UnitJobs.h"
#include "llvm/ADT/STLExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

void withholdFile(StringRef Name, StringRef Reason, Report &Found) {
  for (Diagnostic &D : Found.findingsIn(Name))
    D.withhold(Reason);
}

class Planner {
public:
  Planner(Report &Found, RunResults &Seen, const Project &P,
          const Workers &Pool)
      : Found(Found), Seen(Seen), P(P), Pool(Pool) {}

  FixPlan plan(StringRef FormatStyle) {
    withholdForbidden();
    findReaders();
    consultOtherUnits();
    for (const std::string &Name : filesWithFixes())
      collectEdits(Name, FormatStyle);
    // Dropping one file's edits leaves a combination that is yet to be tried.
    while (dropWhatDoesNotCompile()) {
    }
    return std::move(Plan);
  }

private:
  /// A unit, and the files with fixes that it reads.
  struct Reader {
    Unit What;
    std::vector<std::string> Files;
  };

  std::vector<std::string> filesWithFixes() const {
    std::vector<std::string> Names;
    for (const Diagnostic &D : Found.Findings)
      if (D.hasFix() && (Names.empty() || Names.back() != D.File))
        Names.push_back(D.File);
    return Names;
  }

  bool wasAnalysed(const Unit &U) const {
    const auto Record = Seen.Files.find(P.nameOf(U.File));
    return Record != Seen.Files.end() && Record->second.Main;
  }

  bool isShared(const std::string &Name) const {
    return Seen.Files.at(Name).Included ||
           (!isSourceName(Name) && !P.database().units().empty());
  }

  void withholdForbidden() {
    const auto Broken = llvm::find_if(
        Seen.Failures, [](const Failure &F) { return !F.Crashed; });
    for (const std::string &Name : filesWithFixes()) {
      if (Broken != Seen.Failures.end())
        withholdFile(Name,
                     "'" + Broken->File +
                         "' could not be analysed; mend it or --exclude it",
                     Found);
      // The name in a shard may have come to lead elsewhere.
      else if (const auto Why = P.whyForeign(Found.Sources.at(Name).path()))
        withholdFile(Name, *Why, Found);
    }
  }

  void findReaders() {
    const std::vector<std::string> Names = filesWithFixes();
    if (llvm::none_of(Names, [&](const auto &N) { return isShared(N); })) {
      for (const std::string &Name : Names)
        for (Unit &U : P.database().unitsOf(P.pathOf(Name)))
          Readers.push_back({std::move(U), {Name}});
      return;
    }
    std::vector<Unit> Units = P.database().units();
    std::set<std::string> Mains;
    for (const auto &[Name, Record] : Seen.Files)
      if (Record.Main)
        Mains.insert(P.pathOf(Name));
    for (const Failure &F : Seen.Failures)
      Mains.insert(P.pathOf(F.File));
    for (const std::string &Main : Mains)
      if (P.database().listed(Main).empty())
        llvm::append_range(Units, P.database().unitsOf(Main));

    std::vector<std::string> Paths;
    Paths.reserve(Names.size());
    for (const std::string &Name : Names)
      Paths.push_back(P.pathOf(Name));
    const auto Read = scanAll(Units, Paths, P, Pool);
    for (auto [U, Indices] : llvm::zip_equal(Units, Read)) {
      if (Indices.empty())
        continue;
      Readers.push_back({std::move(U), {}});
      for (const unsigned Index : Indices)
        Readers.back().Files.push_back(Names[Index]);
    }
  }

  /// Takes the votes of the readers that have had no say: those that were
  /// excluded or not asked for, and those that passed over a file as a system
  /// header.
  void consultOtherUnits() {
    const auto AsSystem = [&](const std::string &Name) {
      return Seen.Files.at(Name).AsSystem;
    };
    std::vector<Task> Tasks;
    for (const Reader &R : Readers)
      if (!wasAnalysed(R.What) || llvm::any_of(R.Files, AsSystem))
        Tasks.push_back({R.What, std::vector<std::string>()});
    RunResults Votes;
    surveyAll(Tasks, P, Pool, Votes);
    // A hard link must be joined to the name that the findings use.
    const std::vector<std::string> Names = filesWithFixes();
    for (const std::string &Name : Names)
      Votes.Files.try_emplace(Name);
    joinHardLinks(Votes, {Names.begin(), Names.end()}, P);
    for (const std::string &Name : Names)
      Seen.Files.at(Name).Included |= Votes.Files[Name].Included;

    Votes.Failures.insert(Seen.Failures.begin(), Seen.Failures.end());
    for (const Failure &F : Votes.Failures)
      for (const Reader &R : Readers)
        if (R.What.File == P.pathOf(F.File))
          withholdReadBy(R, F);
    for (const std::string &Name : Names)
      withholdDisputed(Found.findingsIn(Name), Votes.Files[Name]);
  }

  void withholdReadBy(const Reader &R, const Failure &F) {
    Failed.insert(R.What.File);
    for (const std::string &Name : R.Files)
      if (Name == F.File || isShared(Name))
        withholdFile(Name,
                     "'" + F.File +
                         "' may read this file, and could not be analysed",
                     Found);
  }

  void collectEdits(const std::string &Name, StringRef FormatStyle) {
    // Findings may share a fix, which is then made once.
    std::set<TextEdits> Fixes;
    for (const Diagnostic &D : Found.findingsIn(Name))
      Fixes.insert(D.Fix);
    TextEdits Edits;
    for (const TextEdits &Fix : Fixes)
      llvm::append_range(Edits, Fix);
    llvm::sort(Edits);
    if (!areInOrder(Edits))
      return giveUp(Name, "its fixes overlap");
    if (FormatStyle != "none")
      if (llvm::Error E =
              withFormatting(Found.Sources.at(Name), Edits, FormatStyle)
                  .moveInto(Edits))
        return giveUp(Name, "it cannot be formatted",
                      llvm::toString(std::move(E)));
    Plan[Name] = std::move(Edits);
  }

  /// Returns whether anything was dropped.
  bool dropWhatDoesNotCompile() {
    const auto IsEdited = [&](const std::string &N) {
      return Plan.contains(N);
    };
    llvm::erase_if(Readers, [&](const Reader &R) {
      return llvm::none_of(R.Files, IsEdited) || Failed.contains(R.What.File);
    });
    std::vector<Unit> Units;
    Units.reserve(Readers.size());
    for (const Reader &R : Readers)
      Units.push_back(R.What);

    const size_t Before = Plan.size();
    const auto NewTextOf = [&](size_t Index) {
      Overlay NewText;
      for (const std::string &Name : Readers[Index].Files)
        if (IsEdited(Name))
          NewText[P.pathOf(Name)] =
              applyEdits(Found.Sources.at(Name).text(), Plan.at(Name));
      return NewText;
    };
    const std::vector<std::string> Errors = parseAll(Units, NewTextOf, P, Pool);
    for (const auto [R, Error] : llvm::zip_equal(Readers, Errors))
      for (const std::string &Name : R.Files)
        if (!Error.empty() && IsEdited(Name))
          giveUp(Name, "the edits would break '" + P.nameOf(R.What.File) + "'",
                 Error);
    return Plan.size() != Before;
  }

  void giveUp(const std::string &Name, const std::string &Reason,
              const std::string &Detail = "") {
    Found.Errors.push_back("cannot fix '" + Name + "': " + Reason +
                           (Detail.empty() ? "" : ": " + Detail));
    withholdFile(Name, Reason, Found);
    Plan.erase(Name);
  }

  Report &Found;
  RunResults &Seen;
  const Project &P;
  const Workers &Pool;
  std::vector<Reader> Readers;
  /// The main files of the units that could not be analysed.
  std::set<std::string> Failed;
  FixPlan Plan;
};

} // namespace

FixPlan planFixes(Report &Found, RunResults &Seen, const Project &P,
                  StringRef FormatStyle, const Workers &Pool) {
  return Planner(Found, Seen, P, Pool).plan(FormatStyle);
}

void writeFixes(const FixPlan &Plan, Report &Found, const RunResults &Seen,
                const Project &P) {
  for (const auto &[Name, Edits] : Plan) {
    const SourceFile &File = Found.Sources.at(Name);
    if (llvm::Error E = replaceFile(File.path(), File.text(),
                                    applyEdits(File.text(), Edits))) {
      Found.Errors.push_back(llvm::toString(std::move(E)));
      withholdFile(Name, "the file could not be written", Found);
      continue;
    }
    for (Diagnostic &D : Found.findingsIn(Name))
      D.Fixed = D.hasFix();
    for (const std::string &Link : Seen.Files.at(Name).Links)
      if (llvm::Error E = relink(P.pathOf(Link), File.path()))
        Found.Errors.push_back(llvm::toString(std::move(E)));
  }
}

} // namespace fold
