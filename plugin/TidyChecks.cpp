#include "TidyChecks.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;
using namespace clang::tidy;
using llvm::Expected;

namespace fold {
namespace {

/// `fold.Level` and `fold.Assume`. One analysis serves all the checks, so an
/// option cannot belong to just one.
constexpr StringRef OptionPrefix = "fold";
constexpr std::array<StringRef, 2> OptionKeys = {"fold.Level", "fold.Assume"};

llvm::Error rejectUnknownOptions(const ClangTidyOptions::OptionMap &Given) {
  for (const StringRef Key : Given.keys())
    if ((Key.starts_with("fold.") || Key.starts_with("fold-")) &&
        !llvm::is_contained(OptionKeys, Key))
      return unknownName("option", Key, OptionKeys);
  return llvm::Error::success();
}

bool hasFixes(const Analysis &Result) {
  return llvm::any_of(
      llvm::concat<const Finding>(Result.Findings, Result.Hidden),
      [](const Finding &Found) { return Found.Proposed.has_value(); });
}

/// The first enabled check, which analyses and reports for all of them.
class LeadingCheck : public ClangTidyCheck {
public:
  LeadingCheck(StringRef Name, ClangTidyContext &Tidy, TidyHost Host)
      : ClangTidyCheck(Name, &Tidy), Tidy(Tidy), Host(Host),
        Shared(OptionPrefix, Tidy.getOptions().CheckOptions, &Tidy) {
    Settings.Level = Shared.get("Level");
    Settings.Assume = Shared.get("Assume");
  }

  /// An option that was not given stays out, or it would override .clang-fold.
  void storeOptions(ClangTidyOptions::OptionMap &Map) override {
    if (Settings.Level)
      Shared.store(Map, "Level", *Settings.Level);
    if (Settings.Assume)
      Shared.store(Map, "Assume", *Settings.Assume);
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    if (const auto Asked = Host.RequestFor(Match.Context->getDiagnostics()))
      Host.Report(analysisOf(*Match.Context, *Asked), *Match.SourceManager,
                  Tidy);
  }

private:
  Expected<Analysis> analysisOf(ASTContext &Context, const Request &Asked) {
    if (llvm::Error Unknown =
            rejectUnknownOptions(Tidy.getOptions().CheckOptions))
      return Unknown;
    llvm::vfs::FileSystem &FS =
        Context.getSourceManager().getFileManager().getVirtualFileSystem();
    const StringRef MainFile = getCurrentMainFile();
    Expected<Configuration> Config = configurationFor(MainFile, Settings, FS);
    if (!Config)
      return Config.takeError();
    CheckSet Enabled;
    for (const CheckId C : AllChecks)
      if (Tidy.isCheckEnabled(nameOf(C)))
        Enabled.insert(C);
    FileSettings ByFile(std::move(*Config), Settings, FS);
    Expected<Analysis> Result =
        analyzeInHost(Context, MainFile, ByFile, Asked, {}, Enabled);

    // Reading the database takes time, and matters only to fixes.
    llvm::SmallString<256> RealPath;
    if (!Result || !hasFixes(*Result) || FS.getRealPath(MainFile, RealPath))
      return Result;
    const Doubts Doubted =
        doubtsAboutBuildOf(RealPath, ByFile.ofUnit(), Host.Commands());
    if (Doubted.empty())
      return Result;
    return analyzeInHost(Context, MainFile, ByFile, Asked, Doubted, Enabled);
  }

  ClangTidyContext &Tidy;
  TidyHost Host;
  OptionsView Shared;
  Overrides Settings;
};

std::unique_ptr<ClangTidyCheck>
createCheck(StringRef Name, ClangTidyContext &Tidy, TidyHost Host) {
  const auto *First = llvm::find_if(
      AllChecks, [&](CheckId C) { return Tidy.isCheckEnabled(nameOf(C)); });
  if (First != AllChecks.end() && nameOf(*First) == Name)
    return std::make_unique<LeadingCheck>(Name, Tidy, Host);
  return std::make_unique<ClangTidyCheck>(Name, &Tidy);
}

} // namespace

std::string pathOptionOfHost(StringRef Name) {
  const llvm::cl::Option *Known = llvm::cl::getRegisteredOptions().lookup(Name);
  if (!Known)
    return "";
  return static_cast<const llvm::cl::opt<std::string> *>(Known)->getValue();
}

void registerTidyChecks(ClangTidyCheckFactories &Factories, TidyHost Host) {
  for (const CheckId C : AllChecks)
    Factories.registerCheckFactory(
        nameOf(C), [Host](StringRef Name, ClangTidyContext *Tidy) {
          return createCheck(Name, *Tidy, Host);
        });
}

} // namespace fold
