#include "Project/UnitJobs.h"
#include "Compile/Paths.h"
#include "Project/Recorder.h"
#include "Project/StoredKeys.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VirtualFileSystem.h"

using clang::CompilerInstance;
using clang::SourceLocation;
using llvm::StringRef;

namespace fold {
namespace {

/// All that a worker is told.
struct Job {
  enum Activity : uint8_t { Analyse, Witness, Scan, Parse };

  Activity Kind = Analyse;
  Unit What;
  ProjectTree Tree;
  RunOptions Asked;
  // These two are no part of the stored form of `RunOptions`.
  bool WantHidden = false;
  bool WantUnusedSuppressions = false;
  /// For `Scan`: the paths of the files to look for.
  std::vector<std::string> Sought;
  /// For `Parse`.
  Overlay NewText;
};

} // namespace

template <>
constexpr auto Keys<Unit> =
    std::tuple{key("file", &Unit::File), key("spelling", &Unit::Spelling),
               key("directory", &Unit::Directory),
               key("command", &Unit::Command),
               key("guessedFrom", &Unit::GuessedFrom)};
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
               key("newText", &Job::NewText)};

namespace {

template <typename T> std::string toText(const T &Value) {
  return llvm::formatv("{0}", encode(Value));
}

template <typename T>
llvm::Expected<T> fromText(llvm::Expected<std::string> Text) {
  if (!Text)
    return Text.takeError();
  llvm::Expected<llvm::json::Value> Parsed = parseJson(*Text);
  if (!Parsed)
    return Parsed.takeError();
  T Result;
  llvm::json::Path::Root Root;
  if (!decode(*Parsed, Result, Root))
    return Root.getError();
  return Result;
}

Job jobFor(Job::Activity Kind, const Unit &U, const Project &P) {
  const RunOptions &Asked = P.settings();
  return {Kind, U, P, Asked, Asked.WantHidden, Asked.WantUnusedSuppressions};
}

class ReadingWatcher : public clang::PPCallbacks {
public:
  ReadingWatcher(const clang::SourceManager &Sources, Readings &Read)
      : Sources(Sources), Read(Read) {}

  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      Read.try_emplace(File);
  }

  void SourceRangeSkipped(clang::SourceRange Range, SourceLocation) override {
    const auto [File, Begin] = Sources.getDecomposedLoc(Range.getBegin());
    Read[File].push_back(
        {Begin, Sources.getFileOffset(Range.getEnd()) - Begin});
  }

private:
  const clang::SourceManager &Sources;
  Readings &Read;
};

/// Parses, and shows the result to a function.
class ParseAction : public clang::ASTFrontendAction {
public:
  using Inspector =
      llvm::function_ref<void(CompilerInstance &, const Readings &)>;

  explicit ParseAction(Inspector Inspect = nullptr) : Inspect(Inspect) {}

private:
  /// Clang asks only under `SkipFunctionBodies`, and never about a body that it
  /// needs for a constant or a return type.
  struct BodySkipper : clang::ASTConsumer {
    bool shouldSkipFunctionBody(clang::Decl *D) override {
      return D->getASTContext().getSourceManager().isInSystemHeader(
          D->getLocation());
    }
  };

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                        StringRef) override {
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<ReadingWatcher>(CI.getSourceManager(), Read));
    return std::make_unique<BodySkipper>();
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    if (Inspect)
      Inspect(getCompilerInstance(), Read);
  }

  Inspector Inspect;
  Readings Read;
};

/// Also analyses those of the project's headers that come through `-isystem`,
/// as CMake's do in the targets that use a library.
class WitnessAction : public ParseAction {
public:
  WitnessAction(Inspector Inspect, const ProjectTree &P)
      : ParseAction(Inspect), P(P) {}

private:
  bool BeginInvocation(CompilerInstance &CI) override {
    for (auto &Entry : CI.getHeaderSearchOpts().UserEntries)
      if (Entry.Group == clang::frontend::System &&
          !P.whyForeign(realPath(Entry.Path)))
        Entry.Group = clang::frontend::Angled;
    return true;
  }

  const ProjectTree &P;
};

class ScanAction : public clang::PreprocessOnlyAction {
public:
  ScanAction(llvm::ArrayRef<std::string> Files, std::vector<unsigned> &Found)
      : Files(Files), Found(Found) {}

private:
  void EndSourceFileAction() override {
    CompilerInstance &CI = getCompilerInstance();
    for (const auto [Index, Path] : llvm::enumerate(Files))
      if (const auto Entry = CI.getFileManager().getOptionalFileRef(Path))
        if (CI.getSourceManager().hasFileInfo(&Entry->getFileEntry()))
          Found.push_back(Index);
  }

  llvm::ArrayRef<std::string> Files;
  std::vector<unsigned> &Found;
};

void leaveOutExcluded(RunResults &Result, const ProjectTree &P,
                      const Configuration &Config) {
  for (auto &[Name, Record] : Result.Files) {
    const bool IsWanted =
        !isExcluded(P.pathOf(Name), Config, *llvm::vfs::getRealFileSystem());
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

void withholdFixes(RunResults &Result, StringRef Reason) {
  for (auto &[Name, Record] : Result.Files)
    for (Vote &V : Record.Votes)
      V.What.withhold(Reason);
}

RunResults surveyUnit(const Job &J) {
  const ProjectTree &P = J.Tree;
  const RunOptions &Asked = J.Asked;
  const bool IsWitness = J.Kind == Job::Witness;
  const std::string Name = P.nameOf(J.What.File);
  RunResults Result;
  llvm::Expected<Configuration> Config = configurationFor(
      J.What.File, Asked.Arguments, *llvm::vfs::getRealFileSystem());
  const std::string BadConfig =
      Config ? "" : llvm::toString(Config.takeError());

  const auto Inspect = [&](CompilerInstance &CI, const Readings &Read) {
    Result = {};
    Recorder Record(CI.getSourceManager(), P, Result);
    Record.record(Read, IsWitness);
    if (!Config || CI.getDiagnostics().hasErrorOccurred())
      return;
    Request Wanted;
    Wanted.Preprocessed = CI.getFrontendOpts().Inputs.front().isPreprocessed();
    Wanted.WantHidden = J.WantHidden && !IsWitness;
    Wanted.WantUnusedSuppressions = J.WantUnusedSuppressions;
    Record.record(analyze(CI.getASTContext(), Config->Opts, Wanted));
  };
  const Compilation Compiled = compile(J.What, Asked, {}, [&] {
    return IsWitness ? std::make_unique<WitnessAction>(Inspect, P)
                     : std::make_unique<ParseAction>(Inspect);
  });

  if (!Config || !Compiled.Errors.empty()) {
    for (auto &[File, Record] : Result.Files)
      Record.Votes.clear();
    Result.Failures.insert({Name, Config ? Compiled.Errors : BadConfig});
    return Result;
  }
  Result.Units = 1;
  leaveOutExcluded(Result, P, *Config);
  if (Compiled.Doubt)
    withholdFixes(Result, *Compiled.Doubt);
  return Result;
}

std::vector<unsigned> filesReadBy(const Job &J) {
  std::vector<unsigned> Found;
  compile(J.What, J.Asked, {}, [&] {
    Found.clear();
    return std::make_unique<ScanAction>(J.Sought, Found);
  });
  return Found;
}

std::string errorsIn(const Job &J) {
  return compile(J.What, J.Asked, J.NewText,
                 [] { return std::make_unique<ParseAction>(); })
      .Errors;
}

} // namespace

llvm::Expected<std::string> answerUnitJob(StringRef Text) {
  llvm::Expected<Job> J = fromText<Job>(Text.str());
  if (!J)
    return J.takeError();
  switch (J->Kind) {
  case Job::Analyse:
  case Job::Witness:
    return toText(surveyUnit(*J));
  case Job::Scan:
    return toText(filesReadBy(*J));
  case Job::Parse:
    return errorsIn(*J);
  }
  return llvm::createStringError("unknown kind of job");
}

void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into) {
  Pool.run(
      "analysing", Tasks.size(),
      [&](size_t I) {
        return toText(jobFor(Tasks[I].isWitness() ? Job::Witness : Job::Analyse,
                             Tasks[I].What, P));
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        auto Part = fromText<RunResults>(std::move(Answer));
        if (!Part) {
          Into.Failures.insert({P.nameOf(Tasks[I].What.File),
                                llvm::toString(Part.takeError()),
                                /*Crashed=*/true});
          return;
        }
        leaveOutUnasked(*Part, Tasks[I], P);
        Into.merge(std::move(*Part));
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
                fromText<std::vector<unsigned>>(std::move(Answer))))
          Read[I] = std::move(*Found);
        else
          llvm::append_range(Read[I], llvm::seq<unsigned>(Files.size()));
      });
  return Read;
}

std::vector<std::string> parseAll(llvm::ArrayRef<Unit> Units,
                                  llvm::function_ref<Overlay(size_t)> NewTextOf,
                                  const Project &P, const Workers &Pool) {
  std::vector<std::string> Errors(Units.size());
  Pool.run(
      "checking the edits", Units.size(),
      [&](size_t I) {
        Job Parse = jobFor(Job::Parse, Units[I], P);
        Parse.NewText = NewTextOf(I);
        return toText(Parse);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        Errors[I] = Answer ? *Answer : llvm::toString(Answer.takeError());
      });
  return Errors;
}

} // namespace fold
