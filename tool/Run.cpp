#include "Run.h"
#include "Compile/Paths.h"
#include "Project/AtomicWrite.h"
#include "Project/Baseline.h"
#include "Project/Cache.h"
#include "Project/Failures.h"
#include "Project/FixPlan.h"
#include "Project/Selection.h"
#include "Summary.h"

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace fold {
namespace {

Expected<Baseline> loadBaseline(const std::optional<std::string> &File) {
  if (!File)
    return Baseline();
  Expected<std::string> Text = readFile(*File);
  if (!Text)
    return Text.takeError();
  Expected<Baseline> Parsed = Baseline::parse(*Text);
  if (!Parsed)
    return llvm::createStringError("'" + *File + "' is not a baseline: " +
                                   llvm::toString(Parsed.takeError()));
  return Parsed;
}

/// The shards' settings, apart from those that tell where things are here.
RunOptions settingsForMerge(RunOptions Recorded, const RunOptions &Given) {
  if (!Given.BuildPath.empty() || Given.Flags) {
    Recorded.BuildPath = Given.BuildPath;
    Recorded.Flags = Given.Flags;
  }
  if (!Given.Root.empty())
    Recorded.Root = Given.Root;
  if (!Given.FlagsBefore.empty() || !Given.FlagsAfter.empty()) {
    Recorded.FlagsBefore = Given.FlagsBefore;
    Recorded.FlagsAfter = Given.FlagsAfter;
  }
  if (!Given.RemovedFlags.empty())
    Recorded.RemovedFlags = Given.RemovedFlags;
  Recorded.QueryDrivers = Given.QueryDrivers;
  Recorded.ParseSystemBodies |= Given.ParseSystemBodies;
  return Recorded;
}

/// The path "-" stands for standard output.
void save(StringRef Path, llvm::function_ref<void(llvm::raw_ostream &)> Print,
          Report &Found) {
  if (Path == "-")
    return Print(llvm::outs());
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Print(OS);
  if (Error E = writeFile(Path, Text))
    Found.Errors.push_back(llvm::toString(std::move(E)));
}

std::optional<Cache> cacheFor(const CommandLine &Arguments, const Project &P) {
  // A key holds only what is on the disk.
  if (!Arguments.UseCache || !Arguments.Asked.Unsaved.empty())
    return std::nullopt;
  if (!Arguments.CacheDirectory.empty())
    return Cache(Arguments.CacheDirectory);
  const std::optional<std::string> Default = Cache::defaultDirectory();
  if (!Default || P.database().path().empty())
    return std::nullopt;
  return Cache(*Default);
}

class Run {
public:
  Run(const CommandLine &Arguments, const Project &P, const Filter &Wanted,
      std::string *Input)
      : Arguments(Arguments), P(P), Wanted(Wanted), Input(Input),
        Pool{Arguments.Jobs, !Arguments.Quiet, Arguments.UnitTimeout} {}

  Expected<Shard> analyse() {
    Expected<Selection> Chosen = selectUnits(P, Wanted, Pool);
    if (!Chosen)
      return Chosen.takeError();
    Shard Result{Arguments.OnlyShard.value_or(ShardId()), Chosen->digest(P),
                 P.settings()};
    Chosen->keepShard(Result.Id);
    if (Wanted.changes())
      Chosen->keepChanged(*Wanted.changes(), P, Pool);
    Result.Seen.Notices = Chosen->Notices;
    std::optional<Cache> Known = cacheFor(Arguments, P);
    surveyAll(Chosen->Tasks, P, Pool, Result.Seen, Known ? &*Known : nullptr);
    if (Known) {
      Known->prune();
      CachedUnits = Known->hits();
    }
    Result.Seen.Notices.insert(P.noticesOnCompilers().begin(),
                               P.noticesOnCompilers().end());
    return Result;
  }

  ExitStatus finish(RunResults &Seen, const Baseline &Accepted) const {
    const bool Edits = Arguments.Fix || Arguments.Diff;
    const bool Plans = Edits || Arguments.ExportFixes;
    FixRequest Asked{Arguments.FormatStyle, /*Repeat=*/Edits, Wanted,
                     Plans ? placesOfFixes(Seen) : FindingPlaces()};
    Agreement Result = conclude(Seen, P);
    Report &Found = Result.Found;
    const size_t Known = Accepted.removeFrom(Found);
    const FixPlan Plan =
        Plans ? planFixes(Found, Seen, std::move(Asked), P, Pool) : FixPlan();
    llvm::append_range(Result.Notices, Plan.Notices);
    // Writing comes first, so that a closed pipe cannot cut it short.
    writeFiles(Plan, Found, Seen);
    if (Input && Arguments.Fix && Arguments.OutputFile == "-")
      printFindings(Plan, Found, llvm::errs());
    else
      save(
          Arguments.OutputFile,
          [&](auto &OS) { printFindings(Plan, Found, OS); }, Found);
    llvm::outs().flush();

    for (const std::string &Notice : Result.Notices)
      printNotice(Notice);
    for (const std::string &Problem : toldOnce(Found.Errors, Seen.Failures))
      printError(Problem);
    if (!Arguments.Quiet)
      printSummary(Result, Seen, Known, Plan.LaterFixes, Arguments);
    if (Arguments.Statistics)
      printStatistics(Result, Seen, CachedUnits);
    return statusOf(Found);
  }

private:
  void fixInput(const FixPlan &Plan, Report &Found) const {
    const auto Edits = Plan.Edits.find(P.nameOf(P.named().front()));
    if (Edits == Plan.Edits.end())
      return;
    *Input = applyEdits(*Input, Edits->second);
    for (Diagnostic &D : Found.findingsIn(Edits->first))
      D.Fixed = D.hasFix();
  }

  void writeFiles(const FixPlan &Plan, Report &Found,
                  const RunResults &Seen) const {
    if (Arguments.Fix && Input)
      fixInput(Plan, Found);
    else if (Arguments.Fix)
      writeFixes(Plan, Found, Seen, P);
    if (Arguments.ExportFixes)
      save(
          *Arguments.ExportFixes, [&](auto &OS) { printFixesYaml(Found, OS); },
          Found);
    if (!Arguments.WriteBaseline)
      return;
    if (Found.Errors.empty())
      save(
          *Arguments.WriteBaseline,
          [&](auto &OS) { OS << Baseline::of(Found).serialize(); }, Found);
    else
      Found.Errors.emplace_back(
          "the baseline would be incomplete, and is not written");
  }

  void printFindings(const FixPlan &Plan, const Report &Found,
                     llvm::raw_ostream &OS) const {
    if (Arguments.WriteBaseline || Arguments.ExportFixes == "-")
      return;
    if (Arguments.Diff) {
      for (const auto &[Name, Edits] : Plan.Edits)
        printDiff(Name, Found.Sources.at(Name).text(), Edits,
                  !P.isBelowGitTop(), OS);
      return;
    }
    OS.enable_colors(Arguments.UseColor.value_or(OS.has_colors()));
    Arguments.Format.Print(Found, OS);
  }

  ExitStatus statusOf(const Report &Found) const {
    if (!Found.Errors.empty())
      return ExitStatus::Trouble;
    const bool Done = Arguments.ExitZero || Arguments.WriteBaseline ||
                      llvm::all_of(Found.Findings,
                                   [](const Diagnostic &D) { return D.Fixed; });
    return Done ? ExitStatus::Clean : ExitStatus::FindingsRemain;
  }

  const CommandLine &Arguments;
  const Project &P;
  const Filter &Wanted;
  std::string *Input;
  Workers Pool;
  size_t CachedUnits = 0;
};

/// Findings are for the merge to judge, so they do not count here.
Expected<ExitStatus> printShard(const Shard &Part, StringRef Path) {
  if (Path == "-")
    llvm::outs() << serialize(Part);
  else if (Error E = writeFile(Path, serialize(Part)))
    return E;
  std::vector<std::string> Errors;
  Errors.reserve(Part.Seen.Failures.size());
  for (const Failure &F : Part.Seen.Failures)
    Errors.push_back(F.message());
  for (const std::string &Problem : toldOnce(Errors, Part.Seen.Failures))
    printError(Problem);
  return Part.Seen.Failures.empty() ? ExitStatus::Clean : ExitStatus::Trouble;
}

} // namespace

Expected<ExitStatus> run(const CommandLine &Arguments, std::string *Input) {
  Expected<Baseline> Accepted = loadBaseline(Arguments.BaselineFile);
  if (!Accepted)
    return Accepted.takeError();
  std::optional<Shard> Whole;
  if (!Arguments.ShardFiles.empty())
    if (Error E = mergeShards(Arguments.ShardFiles).moveInto(Whole))
      return E;
  Expected<Project> P =
      Project::open(Whole ? settingsForMerge(Whole->Asked, Arguments.Asked)
                          : Arguments.Asked);
  if (!P)
    return P.takeError();
  Expected<Filter> Wanted = Filter::create(Arguments.Filters, *P);
  if (!Wanted)
    return Wanted.takeError();

  Run Steps(Arguments, *P, *Wanted, Input);
  if (!Whole)
    if (Error E = Steps.analyse().moveInto(Whole))
      return E;
  Wanted->apply(Whole->Seen, *P);
  return Arguments.OnlyShard ? printShard(*Whole, Arguments.OutputFile)
                             : Steps.finish(Whole->Seen, *Accepted);
}

} // namespace fold
