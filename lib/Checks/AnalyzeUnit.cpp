#include "Checks/AnalyzeUnit.h"
#include "Checks/Fold/Dependence.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// A fix stays only if its derivation was seen, and needs nothing that is in
/// doubt.
Analysis analyzeInDoubt(ASTContext &Context, const Options &Opts, Request Asked,
                        ArrayRef<Doubt> Doubted) {
  if (Doubted.empty())
    return analyze(Context, Opts, Asked);
  // By where its edit starts: the doubt that a fix depends on, or null.
  llvm::DenseMap<SourceLocation, const Doubt *> Causes;
  Asked.OnDerivation = [&, Next = Asked.OnDerivation](const Finding &Found,
                                                      const Derivation &Done,
                                                      Site &Here) {
    if (Found.Proposed)
      Causes[Found.Proposed->Edits.front().Range.getBegin()] =
          doubtThatAffects(Done, Here, Doubted);
    if (Next)
      Next(Found, Done, Here);
  };
  Analysis Result = analyze(Context, Opts, Asked);
  for (Finding &Found : Result.Findings) {
    if (!Found.Proposed)
      continue;
    const auto Seen =
        Causes.find(Found.Proposed->Edits.front().Range.getBegin());
    const bool IsOneExpression =
        Seen != Causes.end() && Found.Least != Level::Generated;
    if (const Doubt *Cause =
            IsOneExpression ? Seen->second : &Doubted.front()) {
      Found.Withheld = Cause->Reason;
      Found.Proposed.reset();
    }
  }
  for (Finding &Found : Result.Hidden)
    Found.Proposed.reset();
  return Result;
}

/// Equal for configurations under which the analysis finds the same.
std::string keyOf(const Configuration &Config) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  printConfiguration({.Opts = Config.Opts}, OS);
  return Text;
}

/// The files of a unit whose options are not the unit's own.
struct OtherFiles {
  std::map<std::string, const Configuration *> Configurations;
  llvm::DenseMap<const FileEntry *, std::string> KeyOfFile;
};

llvm::Expected<OtherFiles> otherFilesIn(const SourceManager &Sources,
                                        FileSettings &Settings) {
  OtherFiles Result;
  for (const auto &[File, Content] :
       llvm::make_range(Sources.fileinfo_begin(), Sources.fileinfo_end())) {
    llvm::Expected<const Configuration *> Own = Settings.of(File.getName());
    if (Own && *Own == &Settings.ofUnit())
      continue;
    const FileID First = Sources.translateFile(File);
    if (First.isInvalid() ||
        Sources.isInSystemHeader(Sources.getLocForStartOfFile(First)) ||
        Settings.excludes(File.getName())) {
      llvm::consumeError(Own.takeError());
      continue;
    }
    if (!Own)
      return Own.takeError();
    if (std::string Key = keyOf(**Own); Key != keyOf(Settings.ofUnit())) {
      Result.Configurations[Key] = *Own;
      Result.KeyOfFile[&File.getFileEntry()] = std::move(Key);
    }
  }
  return Result;
}

/// Moves what \p From says about the places that \p IsWanted accepts.
void moveFindings(Analysis &From, Analysis &Into,
                  llvm::function_ref<bool(SourceLocation)> IsWanted) {
  const auto Move = [&](auto List) {
    for (auto &Item : From.*List)
      if (IsWanted(Item.Location))
        (Into.*List).push_back(std::move(Item));
  };
  Move(&Analysis::Findings);
  Move(&Analysis::Hidden);
  Move(&Analysis::UnusedSuppressions);
  Move(&Analysis::Skipped);
}

} // namespace

llvm::Expected<Analysis>
analyzeUnit(ASTContext &Context, FileSettings &Settings, const Request &Asked,
            ArrayRef<Doubt> Doubted, CheckSet Enabled) {
  const SourceManager &Sources = Context.getSourceManager();
  llvm::Expected<OtherFiles> Others = otherFilesIn(Sources, Settings);
  if (!Others)
    return Others.takeError();
  const auto AnalyzeWith = [&](Options Opts) {
    for (const CheckId C : AllChecks)
      if (!Enabled.contains(C))
        Opts.Checks.erase(C);
    return analyzeInDoubt(Context, Opts, Asked, Doubted);
  };
  Analysis OfUnit = AnalyzeWith(Settings.ofUnit().Opts);
  if (Others->Configurations.empty())
    return OfUnit;

  // A declaration may span files, so each set of options sees the whole unit.
  Analysis Result{.Counts = OfUnit.Counts};
  const auto Take = [&](Analysis Part, StringRef Key) {
    moveFindings(Part, Result, [&](SourceLocation Where) {
      return Key == Others->KeyOfFile.lookup(
                        Sources.getFileEntryForID(Sources.getFileID(Where)));
    });
  };
  Take(std::move(OfUnit), "");
  for (const auto &[Key, Config] : Others->Configurations)
    Take(AnalyzeWith(Config->Opts), Key);
  return Result;
}

} // namespace fold
