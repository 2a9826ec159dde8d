// The module that `clang-tidy --load=ClangFoldTidy.so` runs.

#include "TidyChecks.h"
#include "Unit.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "llvm/Support/Registry.h"

using namespace clang;
using namespace clang::tidy;

namespace fold {
namespace {

/// `--fix-errors` would apply our fixes to code that was understood in part.
std::optional<Request> requestFor(const DiagnosticsEngine &Parsing) {
  if (Parsing.hasUncompilableErrorOccurred())
    return std::nullopt;
  return Request{};
}

/// A suggestion stays text: clang-apply-replacements applies a note's fix-it.
std::string textOf(const Note &N) {
  return N.Suggestion ? N.Message + ": '" + N.Suggestion->Text + "'"
                      : N.Message;
}

void report(llvm::Expected<Analysis> Result, const SourceManager &,
            ClangTidyContext &Tidy) {
  if (!Result) {
    Tidy.configurationDiag("clang-fold: %0", DiagnosticIDs::Error)
        << llvm::toString(Result.takeError());
    return;
  }
  for (const Finding &Found : Result->Findings) {
    const StringRef Name = nameOf(Found.Kind);
    attach(Tidy.diag(Name, Found.Location, "%0") << Found.Message, Found);
    for (const Note &N : Found.Notes)
      Tidy.diag(Name, N.Location, "%0", DiagnosticIDs::Note) << textOf(N);
  }
}

class Module : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    registerTidyChecks(Factories, {requestFor, report});
  }
};

const llvm::Registry<ClangTidyModule>::Add<Module>
    Registration("fold-module", "Folds constants and finds truncation bugs");

} // namespace
} // namespace fold
