#include "TidyChecks.h"
#include "clang-tidy/ClangTidyCheck.h"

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
    Expected<Configuration> Config = configurationFor(
        getCurrentMainFile(), Settings,
        Context.getSourceManager().getFileManager().getVirtualFileSystem());
    if (!Config)
      return Config.takeError();
    for (const CheckId C : AllChecks)
      if (!Tidy.isCheckEnabled(nameOf(C)))
        Config->Opts.Checks.erase(C);
    return analyzeUnit(Context, getCurrentMainFile(), *Config, Asked);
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

void registerTidyChecks(ClangTidyCheckFactories &Factories, TidyHost Host) {
  for (const CheckId C : AllChecks)
    Factories.registerCheckFactory(
        nameOf(C), [Host](StringRef Name, ClangTidyContext *Tidy) {
          return createCheck(Name, *Tidy, Host);
        });
}

} // namespace fold
