// What a worker process does with a job. The entry point is `answerUnitJob`.

#include "Checks/AnalyzeUnit.h"
#include "Compile/Paths.h"
#include "Project/Answer.h"
#include "Project/Cache.h"
#include "Project/Job.h"
#include "Project/Sketch.h"
#include "Project/UnitActions.h"
#include "clang/Frontend/CompilerInstance.h"

using clang::CompilerInstance;
using llvm::StringRef;

namespace fold {
namespace {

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

} // namespace fold
