#include "Project/UnitJobs.h"
#include "Checks/AnalyzeUnit.h"
#include "Compile/Paths.h"
#include "Project/Answer.h"
#include "Project/Cache.h"
#include "Project/Sketch.h"
#include "Project/StoredKeys.h"
#include "Project/UnitActions.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/VirtualFileSystem.h"

using clang::CompilerInstance;
using llvm::StringRef;

namespace fold {
namespace {

/// All that a worker is told.
struct Job {
  enum Activity : uint8_t { Analyse, Scan, Try, FindMacroCalls };

  Activity Kind = Analyse;
  Unit What;
  ProjectTree Tree;
  RunOptions Asked;
  // These two are no part of the stored form of `RunOptions`.
  bool WantHidden = false;
  bool WantUnusedSuppressions = false;
  /// For `Scan`: the paths of the files to look for.
  std::vector<std::string> Sought;
  Overlay NewText;
  /// For `Analyse` and `Try`: see `Task::isWitness`.
  bool IsWitness = false;
  /// For `Try`: see `TrialTask`.
  TrialFixes Fixes;
  bool WantNext = false;
  /// For `Analyse`: tell the cache what the result depends on.
  bool WantLookups = false;

  /// What the worker reads files through.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk =
      llvm::vfs::getRealFileSystem();
};

} // namespace

template <>
constexpr auto Keys<CompilerFacts> =
    std::tuple{key("target", &CompilerFacts::Target),
               key("includeDirectories", &CompilerFacts::IncludeDirectories),
               key("macros", &CompilerFacts::Macros)};
template <>
constexpr auto Keys<Unit> =
    std::tuple{key("file", &Unit::File),
               key("spelling", &Unit::Spelling),
               key("directory", &Unit::Directory),
               key("command", &Unit::Command),
               key("guessedFrom", &Unit::GuessedFrom),
               key("hasDefaultCompiler", &Unit::HasDefaultCompiler),
               key("hasDefaultFlags", &Unit::HasDefaultFlags),
               key("addedFlags", &Unit::AddedFlags),
               key("removedFlags", &Unit::RemovedFlags),
               key("facts", &Unit::Facts)};
template <>
constexpr auto Keys<ProjectTree> =
    std::tuple{key("root", &ProjectTree::Root),
               key("named", &ProjectTree::Named),
               key("buildDirectory", &ProjectTree::BuildDirectory)};
template <>
constexpr auto Keys<Job> =
    std::tuple{key("kind", &Job::Kind),
               key("unit", &Job::What),
               key("tree", &Job::Tree),
               key("settings", &Job::Asked),
               key("wantHidden", &Job::WantHidden),
               key("wantUnusedSuppressions", &Job::WantUnusedSuppressions),
               key("sought", &Job::Sought),
               key("newText", &Job::NewText),
               key("isWitness", &Job::IsWitness),
               key("fixes", &Job::Fixes),
               key("wantNext", &Job::WantNext),
               key("wantLookups", &Job::WantLookups)};
template <> constexpr bool StoredAsList<TrialFix> = true;
template <>
constexpr auto Keys<TrialFix> =
    std::tuple{key("edits", &TrialFix::Edits), key("region", &TrialFix::Region),
               key("ofStatements", &TrialFix::OfStatements)};
template <>
constexpr auto Keys<Harm> =
    std::tuple{key("kind", &Harm::Kind), key("subject", &Harm::Subject),
               key("detail", &Harm::Detail)};
template <>
constexpr auto Keys<Objection> =
    std::tuple{key("path", &Objection::Path), key("edits", &Objection::Edits),
               key("why", &Objection::Why)};
template <>
constexpr auto Keys<TrialResult> =
    std::tuple{key("objections", &TrialResult::Objections),
               key("next", &TrialResult::Next)};

namespace {

template <typename T>
llvm::Expected<T> fromAnswer(llvm::Expected<std::string> Answer) {
  if (!Answer)
    return Answer.takeError();
  return fromText<T>(*Answer);
}

Job jobFor(Job::Activity Kind, const Unit &U, const Project &P) {
  const RunOptions &Asked = P.settings();
  return {Kind,  P.prepared(U),    P,
          Asked, Asked.WantHidden, Asked.WantUnusedSuppressions};
}

/// A file may be excluded under its real name, or under the one by which it is
/// included, which can lead through a link.
void leaveOutExcluded(RunResults &Result, const ProjectTree &P,
                      const clang::SourceManager &Sources,
                      FileSettings &Settings) {
  for (auto &[Name, Record] : Result.Files) {
    if (Record.Votes.empty())
      continue;
    const auto Entry =
        Sources.getFileManager().getOptionalFileRef(P.pathOf(Name));
    clang::OptionalFileEntryRef Included;
    if (Entry)
      Included = Sources.getFileEntryRefForID(Sources.translateFile(*Entry));
    const bool IsWanted = !Settings.excludes(P.pathOf(Name)) &&
                          !(Included && Settings.excludes(Included->getName()));
    for (Vote &V : Record.Votes)
      V.Wanted = IsWanted;
  }
}

void leaveOutUnasked(RunResults &Result, const Task &T, const ProjectTree &P) {
  for (auto &[Name, Record] : Result.Files)
    if (T.OnlyIn && !isWithinAny(P.pathOf(Name), *T.OnlyIn))
      for (Vote &V : Record.Votes)
        V.Wanted = false;
}

Compilation parse(const Job &J, const Overlay &Texts, const ParseHooks &Hooks,
                  Inspector Inspect = nullptr, Doubts *Doubted = nullptr) {
  const auto Before = [&](CompilerInstance &CI) {
    if (J.IsWitness)
      claimSystemHeaders(CI, J.Tree);
    if (Hooks.Before)
      Hooks.Before(CI);
  };
  const auto After = [&](CompilerInstance &CI, const Readings &Read) {
    if (Hooks.After)
      Hooks.After(CI);
    if (Inspect)
      Inspect(CI, Read);
  };
  return compile(
      J.What, J.Asked, Texts, J.Disk,
      [&] { return parseAction(Before, After); }, Doubted);
}

RunResults surveyUnit(const Job &J, const Overlay &Texts,
                      const ParseHooks &Hooks = {}) {
  const ProjectTree &P = J.Tree;
  const RunOptions &Asked = J.Asked;
  const std::string Name = P.nameOf(J.What.File);
  RunResults Result;
  llvm::Expected<Configuration> Config =
      configurationFor(J.What.File, Asked.Arguments, *J.Disk);
  std::string BadConfig = Config ? "" : llvm::toString(Config.takeError());

  Doubts Doubted;
  const auto Inspect = [&](CompilerInstance &CI, const Readings &Read) {
    Result = {};
    Recorder Record(CI.getSourceManager(), P, Result);
    Record.record(Read, J.IsWitness);
    if (!Config || CI.getDiagnosticClient().getNumErrors() != 0)
      return;
    Request Wanted;
    Wanted.Preprocessed = CI.getFrontendOpts().Inputs.front().isPreprocessed();
    Wanted.WantHidden = J.WantHidden && !J.IsWitness;
    Wanted.WantUnusedSuppressions = J.WantUnusedSuppressions;
    FileSettings Settings(*Config, Asked.Arguments, CI.getVirtualFileSystem());
    llvm::Expected<Analysis> Found =
        analyzeUnit(CI.getASTContext(), Settings, Wanted, Doubted);
    if (!Found) {
      BadConfig = llvm::toString(Found.takeError());
      return;
    }
    Record.record(*Found);
    pointAtSketch(Result, CI.getSourceManager(), P);
    leaveOutExcluded(Result, P, CI.getSourceManager(), Settings);
  };
  const Compilation Compiled = parse(J, Texts, Hooks, Inspect, &Doubted);

  if (!BadConfig.empty() || !Compiled.Errors.empty()) {
    for (auto &[File, Record] : Result.Files)
      Record.Votes.clear();
    Result.Failures.insert(
        {Name, BadConfig.empty() ? Compiled.Errors : BadConfig});
    return Result;
  }
  Result.Units = 1;
  if (!Compiled.Notice.empty())
    Result.Notices.insert(Name + ": " + Compiled.Notice);
  return Result;
}

/// The first line has the lookups, if the cache may keep the rest.
std::string analysisOf(Job J) {
  const auto Watched = llvm::makeIntrusiveRefCnt<WatchedFileSystem>();
  if (J.WantLookups)
    J.Disk = Watched;
  RunResults Seen = surveyUnit(J, J.NewText);
  // A failure may have a cause that no file shows, such as a lack of memory.
  const bool MayKeep = J.WantLookups && Seen.Failures.empty();
  std::string Text = toText(MayKeep ? Watched->lookups() : std::nullopt) + "\n";
  appendResults(std::move(Seen), Text);
  return Text;
}

std::vector<unsigned> filesReadBy(const Job &J) {
  std::vector<unsigned> Found;
  compile(J.What, J.Asked, {}, J.Disk, [&] {
    Found.clear();
    return scanAction(J.Sought, Found);
  });
  return Found;
}

MacroCalls macroCallsIn(const Job &J) {
  MacroCalls Found;
  for (const auto &[Path, Text] : J.NewText)
    Found.try_emplace(Path);
  compile(J.What, J.Asked, J.NewText, J.Disk,
          [&] { return macroCallAction(Found); });
  return Found;
}

std::vector<Diagnostic> proposalsIn(RunResults Seen) {
  std::vector<Diagnostic> Result;
  for (auto &[Name, Record] : Seen.Files)
    for (Vote &V : Record.Votes)
      if (V.Wanted && V.What.hasFix())
        Result.push_back(std::move(V.What));
  return Result;
}

TrialResult tryUnit(const Job &J) {
  TrialResult Result;
  const auto Parse = [&](const Overlay &Texts, const ParseHooks &Hooks,
                         bool HasAll) -> std::string {
    if (!HasAll || !J.WantNext)
      return parse(J, Texts, Hooks).Errors;
    RunResults Seen = surveyUnit(J, Texts, Hooks);
    if (!Seen.Failures.empty())
      return Seen.Failures.begin()->Reason;
    Result.Next = proposalsIn(std::move(Seen));
    return "";
  };
  const bool IsSilenced = llvm::is_contained(
      llvm::concat<const std::string>(J.What.Command, J.Asked.FlagsBefore,
                                      J.Asked.FlagsAfter),
      "-w");
  Result.Objections = tryFixes(J.Fixes, J.NewText, !IsSilenced, Parse);
  return Result;
}

/// Names the result of \p J, apart from the files that it reads. What the user
/// asked to see is left out, so that a run over one folder finds the results of
/// a run over all. Nothing if the command is faulty.
std::optional<std::string> cacheKeyOf(Job J, const Cache &Known) {
  // This has the contents of response files.
  const auto Adapted =
      llvm::expectedToOptional(Command::adapt(J.What, J.Asked));
  if (!Adapted)
    return std::nullopt;
  std::vector<std::string> Parts = Adapted->arguments();
  // With the main file in the key, each branch of a project has its own entry.
  Parts.push_back(outcomeOf({Lookup::Contents, J.What.File}));
  if (J.Asked.Arguments.File)
    Parts.push_back(realPath(*J.Asked.Arguments.File));
  J.Asked.Paths.clear();
  J.Asked.BuildPath.clear();
  J.Asked.Root.clear();
  const ProjectTree Unnamed{J.Tree.Root, {}, J.Tree.BuildDirectory};
  std::erase_if(J.Tree.Named, [&](const std::string &Path) {
    return !Unnamed.whyForeign(Path);
  });
  Parts.push_back(toText(J));
  return Known.keyOf(Parts);
}

/// Adds \p Part, the results of \p T or the reason why there are none.
void addResults(const Task &T, llvm::Expected<RunResults> Part,
                const Project &P, RunResults &Into) {
  if (!Part) {
    Into.Failures.insert({P.nameOf(T.What.File),
                          llvm::toString(Part.takeError()), /*Crashed=*/true});
    return;
  }
  leaveOutUnasked(*Part, T, P);
  Into.merge(std::move(*Part));
}

/// Reads the answer of `analysisOf`, and stores it under \p Key, if set.
llvm::Expected<RunResults> takeAnalysis(llvm::Expected<std::string> Answer,
                                        const std::optional<std::string> &Key,
                                        Cache *Known) {
  if (!Answer)
    return Answer.takeError();
  const auto [Listed, Results] = StringRef(*Answer).split('\n');
  if (const auto Made = llvm::expectedToOptional(fromText<Lookups>(Listed));
      Made && Key)
    Known->store(*Key, *Made, Results);
  return parseResults(Results);
}

/// For a worker that gave no answer.
TrialResult objectToAll(const TrialFixes &Fixes, const std::string &Reason) {
  TrialResult Result;
  for (const auto &[Path, InFile] : Fixes)
    for (const TrialFix &Fix : InFile)
      Result.Objections.push_back({Path, Fix.Edits, {Harm::Error, "", Reason}});
  return Result;
}

} // namespace

llvm::Expected<std::string> answerUnitJob(StringRef Text) {
  llvm::Expected<Job> J = fromText<Job>(Text);
  if (!J)
    return J.takeError();
  switch (J->Kind) {
  case Job::Analyse:
    return analysisOf(std::move(*J));
  case Job::Scan:
    return toText(filesReadBy(*J));
  case Job::Try:
    return toText(tryUnit(*J));
  case Job::FindMacroCalls:
    return toText(macroCallsIn(*J));
  }
  return llvm::createStringError("unknown kind of job");
}

void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into, Cache *Known,
               OverlayOf NewTextOf) {
  const auto JobOf = [&](size_t Index) {
    Job Analysis = jobFor(Job::Analyse, Tasks[Index].What, P);
    Analysis.IsWitness = Tasks[Index].isWitness();
    Analysis.WantLookups = Known != nullptr;
    if (NewTextOf)
      Analysis.NewText = NewTextOf(Index);
    return Analysis;
  };
  std::vector<std::pair<size_t, std::optional<std::string>>> Missed;
  for (const auto [Index, T] : llvm::enumerate(Tasks)) {
    auto Key = Known ? cacheKeyOf(JobOf(Index), *Known) : std::nullopt;
    if (const auto Stored = Key ? Known->find(*Key) : std::nullopt)
      addResults(T, parseResults(*Stored), P, Into);
    else
      Missed.emplace_back(Index, std::move(Key));
  }
  Pool.run(
      "analysing", Missed.size(),
      [&](size_t I) { return toText(JobOf(Missed[I].first)); },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        const auto &[Index, Key] = Missed[I];
        // A response file may have changed since the key was made.
        const bool Holds = Key && Key == cacheKeyOf(JobOf(Index), *Known);
        llvm::Expected<RunResults> Part =
            takeAnalysis(std::move(Answer), Holds ? Key : std::nullopt, Known);
        addResults(Tasks[Index], std::move(Part), P, Into);
      });
}

std::vector<std::vector<unsigned>> scanAll(llvm::ArrayRef<Unit> Units,
                                           llvm::ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool) {
  std::vector<std::vector<unsigned>> Read(Units.size());
  Pool.run(
      "following includes", Units.size(),
      [&](size_t I) {
        Job Scan = jobFor(Job::Scan, Units[I], P);
        Scan.Sought = Files;
        return toText(Scan);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        if (auto Found = llvm::expectedToOptional(
                fromAnswer<std::vector<unsigned>>(std::move(Answer))))
          Read[I] = std::move(*Found);
        else
          llvm::append_range(Read[I], llvm::seq<unsigned>(Files.size()));
      });
  return Read;
}

void tryAll(size_t Count, llvm::function_ref<TrialTask(size_t)> TaskOf,
            const Project &P, const Workers &Pool,
            llvm::function_ref<void(size_t, TrialResult)> Done) {
  Pool.run(
      "checking the edits", Count,
      [&](size_t I) {
        TrialTask Task = TaskOf(I);
        Job Trial = jobFor(Job::Try, Task.What, P);
        Trial.WantHidden = Trial.WantUnusedSuppressions = false;
        Trial.NewText = std::move(Task.Texts);
        Trial.IsWitness = Task.IsWitness;
        Trial.Fixes = std::move(Task.Fixes);
        Trial.WantNext = Task.WantNext;
        return toText(Trial);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        auto Result = fromAnswer<TrialResult>(std::move(Answer));
        Done(I, Result ? std::move(*Result)
                       : objectToAll(TaskOf(I).Fixes,
                                     llvm::toString(Result.takeError())));
      });
}

MacroCalls macroCallsIn(llvm::ArrayRef<Unit> Units, OverlayOf NewTextOf,
                        const Project &P, const Workers &Pool) {
  std::map<std::string, std::set<Span>> Found;
  Pool.run(
      "finding macros", Units.size(),
      [&](size_t I) {
        Job Search = jobFor(Job::FindMacroCalls, Units[I], P);
        Search.NewText = NewTextOf(I);
        return toText(Search);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        if (const auto InUnit = llvm::expectedToOptional(
                fromAnswer<MacroCalls>(std::move(Answer))))
          for (const auto &[Path, Calls] : *InUnit)
            Found[Path].insert(Calls.begin(), Calls.end());
        else
          for (const auto &[Path, Text] : NewTextOf(I))
            Found[Path].insert({0, static_cast<unsigned>(Text.size())});
      });
  MacroCalls Result;
  for (const auto &[Path, Calls] : Found)
    Result[Path].assign(Calls.begin(), Calls.end());
  return Result;
}

} // namespace fold
