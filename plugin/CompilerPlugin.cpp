// The plugin that `clang -fplugin=ClangFold.so` runs.

#include "HostSupport.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;
using llvm::Expected;

namespace fold {
namespace {

/// What `-fplugin-arg-fold-*` said.
struct Arguments {
  Overrides Settings;
  bool AsErrors = false;
};

Expected<Arguments> parseArguments(ArrayRef<std::string> Words) {
  Arguments Result;
  for (const StringRef Word : Words) {
    const auto [Name, Value] = Word.split('=');
    const bool HasValue = Name != Word;
    const auto Misused = [&](const Twine &How) {
      return llvm::createStringError("-fplugin-arg-fold-" + Word + " " + How);
    };
    if (Name == "error") {
      if (HasValue)
        return Misused("takes no value");
      Result.AsErrors = true;
      continue;
    }

    Overrides &Settings = Result.Settings;
    if (Name == "level")
      Settings.Level = Value;
    else if (Name == "checks")
      Settings.Checks = Settings.Checks.value_or("") + "," + Value.str();
    else if (Name == "assume")
      Settings.Assume = Value;
    else if (Name == "config")
      Settings.File = Value;
    else
      return unknownName("plugin argument", Name,
                         {"level", "checks", "assume", "config", "error"});
    if (!HasValue)
      return Misused("needs '=' and a value");
  }
  return Result;
}

void reportError(DiagnosticsEngine &Diags, llvm::Error Cause) {
  Diags.Report(
      Diags.getCustomDiagID(DiagnosticsEngine::Error, "clang-fold: %0"))
      << llvm::toString(std::move(Cause));
}

/// \p Found as a diagnostic of level \p Severity, and then its notes.
SmallVector<StoredDiagnostic> diagnosticsOf(const Finding &Found,
                                            DiagnosticsEngine::Level Severity,
                                            DiagnosticsEngine &Diags) {
  SmallVector<StoredDiagnostic> Result;
  const auto Add = [&](DiagnosticsEngine::Level Level, SourceLocation Location,
                       const Twine &Message, ArrayRef<CharSourceRange> Ranges,
                       const std::optional<Fix> &Change) {
    Result.emplace_back(Level, Diags.getCustomDiagID(Level, "%0"),
                        Message.str(),
                        FullSourceLoc(Location, Diags.getSourceManager()),
                        Ranges, fixItsOf(Change));
  };
  Add(Severity, Found.Location, Found.Message + " [" + nameOf(Found.Kind) + "]",
      ArrayRef(&Found.Highlight, Found.Highlight.isValid() ? 1 : 0),
      Found.Proposed);
  for (const Note &N : Found.Notes)
    Add(DiagnosticsEngine::Note, N.Location, N.Message, {}, N.Suggestion);
  return Result;
}

/// Only an error goes through the engine's mappings, which makes the build
/// fail. Clang 22 would save a warning's mapping in the module that it is
/// compiling, and then crash in every file that imports it.
void report(DiagnosticsEngine &Diags, const Finding &Found, bool AsError) {
  const auto Severity =
      AsError ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning;
  for (const StoredDiagnostic &D : diagnosticsOf(Found, Severity, Diags)) {
    if (!AsError) {
      Diags.Report(D);
      continue;
    }
    const DiagnosticBuilder Mapped = Diags.Report(D.getLocation(), D.getID());
    Mapped << D.getMessage() << D.getFixIts();
    for (const CharSourceRange &Range : D.getRanges())
      Mapped << Range;
  }
}

class Consumer : public ASTConsumer {
public:
  Consumer(DiagnosticsEngine &Diags, StringRef MainFile, FileSettings Settings,
           Request Asked, bool AsErrors)
      : Diags(Diags), MainFile(MainFile), Settings(std::move(Settings)),
        Asked(std::move(Asked)), AsErrors(AsErrors) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    // Clang does not apply -w to a plugin's diagnostics.
    if (Diags.hasErrorOccurred() || Diags.getIgnoreAllWarnings() ||
        Diags.getSuppressAllDiagnostics())
      return;
    Expected<Analysis> Result =
        analyzeInHost(Context, MainFile, Settings, Asked);
    if (!Result)
      return reportError(Diags, Result.takeError());
    for (const Finding &Found : Result->Findings)
      report(Diags, Found, AsErrors);
  }

private:
  DiagnosticsEngine &Diags;
  std::string MainFile;
  FileSettings Settings;
  Request Asked;
  bool AsErrors;
};

class Action : public PluginASTAction {
public:
  /// Running after code generation would stop Clang from freeing the AST before
  /// the back end starts, and our errors would come too late to save that work.
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Words) override {
    Expected<Arguments> Parsed = parseArguments(Words);
    if (!Parsed) {
      reportError(Compiler.getDiagnostics(), Parsed.takeError());
      return false;
    }
    Given = std::move(*Parsed);
    return true;
  }

  /// For preprocessed input, \p MainFile is the name of the original source.
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef MainFile) override {
    Expected<Configuration> Config = configurationFor(
        MainFile, Given.Settings, Compiler.getVirtualFileSystem());
    if (!Config) {
      reportError(Compiler.getDiagnostics(), Config.takeError());
      return std::make_unique<ASTConsumer>();
    }
    const Request Asked{.Preprocessed =
                            llvm::any_of(Compiler.getFrontendOpts().Inputs,
                                         [](const FrontendInputFile &Input) {
                                           return Input.isPreprocessed();
                                         })};
    return std::make_unique<Consumer>(
        Compiler.getDiagnostics(), MainFile,
        FileSettings(std::move(*Config), Given.Settings,
                     Compiler.getVirtualFileSystem()),
        Asked, Given.AsErrors);
  }

private:
  Arguments Given;
};

// The name can have no hyphen: the driver splits -fplugin-arg-NAME- at it.
const FrontendPluginRegistry::Add<Action> Registration("fold", Description);

} // namespace
} // namespace fold
