#include "Project/UnitJobs.h"
#include "Compile/Paths.h"
#include "Project/Recorder.h"
#include "Project/Shard.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/VirtualFileSystem.h"

using clang::CompilerInstance;
using clang::SourceLocation;
using llvm::StringRef;

namespace fold {
namespace {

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
  WitnessAction(Inspector Inspect, const Project &P)
      : ParseAction(Inspect), P(P) {}

private:
  bool BeginInvocation(CompilerInstance &CI) override {
    for (auto &Entry : CI.getHeaderSearchOpts().UserEntries)
      if (Entry.Group == clang::frontend::System &&
          !P.whyForeign(realPath(Entry.Path)))
        Entry.Group = clang::frontend::Angled;
    return true;
  }

  const Project &P;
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

void markWanted(RunResults &Result, const Task &T, const Project &P,
                const Configuration &Config) {
  for (auto &[Seen, Count] : Result.Observations) {
    const std::string Path = P.pathOf(Seen.What.File);
    const auto Holds = [&](StringRef Named) { return isWithin(Path, Named); };
    Count.Wanted = (!T.OnlyIn || llvm::any_of(*T.OnlyIn, Holds)) &&
                   !isExcluded(Path, Config, *llvm::vfs::getRealFileSystem());
  }
}

void withholdFixes(RunResults &Result, StringRef Reason) {
  for (const auto &[Old, Count] : std::exchange(Result.Observations, {})) {
    Vote New = Old;
    New.What.withhold(Reason);
    Result.Observations[New] = Count;
  }
}

} // namespace

RunResults surveyUnit(const Task &T, const Project &P) {
  const RunOptions &Asked = P.settings();
  const std::string Name = P.nameOf(T.What.File);
  RunResults Result;
  llvm::Expected<Configuration> Config = configurationFor(
      T.What.File, Asked.Arguments, *llvm::vfs::getRealFileSystem());
  const std::string BadConfig =
      Config ? "" : llvm::toString(Config.takeError());

  const auto Inspect = [&](CompilerInstance &CI, const Readings &Read) {
    Result = {};
    Recorder Record(CI.getSourceManager(), P, Result);
    Record.record(Read, T.isWitness());
    if (!Config || CI.getDiagnostics().hasErrorOccurred())
      return;
    Request Wanted;
    Wanted.Preprocessed = CI.getFrontendOpts().Inputs.front().isPreprocessed();
    Wanted.WantHidden = Asked.WantHidden && !T.isWitness();
    Wanted.WantUnusedSuppressions = Asked.WantUnusedSuppressions;
    Record.record(analyze(CI.getASTContext(), Config->Opts, Wanted));
  };
  const Compilation Compiled = compile(T.What, Asked, {}, [&] {
    return T.isWitness() ? std::make_unique<WitnessAction>(Inspect, P)
                         : std::make_unique<ParseAction>(Inspect);
  });

  if (!Config || !Compiled.Errors.empty()) {
    Result.Observations.clear();
    Result.Failures.insert({Name, Config ? Compiled.Errors : BadConfig});
    return Result;
  }
  Result.Units = 1;
  markWanted(Result, T, P, *Config);
  if (Compiled.Doubt)
    withholdFixes(Result, *Compiled.Doubt);
  return Result;
}

std::vector<unsigned> filesReadBy(const Unit &U, const Project &P,
                                  llvm::ArrayRef<std::string> Files) {
  std::vector<unsigned> Found;
  compile(U, P.settings(), {}, [&] {
    Found.clear();
    return std::make_unique<ScanAction>(Files, Found);
  });
  return Found;
}

std::string errorsIn(const Unit &U, const Project &P, const Overlay &NewText) {
  return compile(U, P.settings(), NewText,
                 [] { return std::make_unique<ParseAction>(); })
      .Errors;
}

void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into) {
  Pool.run(
      "analysing", Tasks.size(),
      [&](size_t I) { return serialize({.Seen = surveyUnit(Tasks[I], P)}); },
      [&](size_t I, llvm::Expected<std::string> Output) {
        llvm::Expected<Shard> Part =
            Output ? parseShard(*Output)
                   : llvm::Expected<Shard>(Output.takeError());
        if (!Part) {
          Into.Failures.insert({P.nameOf(Tasks[I].What.File),
                                llvm::toString(Part.takeError()),
                                /*Crashed=*/true});
          return;
        }
        Into.merge(Part->Seen);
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
        std::string Marks(Files.size(), '-');
        for (const unsigned File : filesReadBy(Units[I], P, Files))
          Marks[File] = '+';
        return Marks;
      },
      [&](size_t I, llvm::Expected<std::string> Output) {
        const auto Marks = llvm::expectedToOptional(std::move(Output));
        for (unsigned File = 0; File < Files.size(); ++File)
          if (!Marks || Marks->size() != Files.size() || (*Marks)[File] == '+')
            Read[I].push_back(File);
      });
  return Read;
}

std::vector<std::string> parseAll(llvm::ArrayRef<Unit> Units,
                                  const Overlay &NewText, const Project &P,
                                  const Workers &Pool) {
  std::vector<std::string> Errors(Units.size());
  Pool.run(
      "checking the edits", Units.size(),
      [&](size_t I) { return errorsIn(Units[I], P, NewText); },
      [&](size_t I, llvm::Expected<std::string> Output) {
        Errors[I] = Output ? *Output : llvm::toString(Output.takeError());
      });
  return Errors;
}

} // namespace fold
