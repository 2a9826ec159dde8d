// The module that `clang-tidy --load=ClangFoldTidy.so` runs.

#include "TidyChecks.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"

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
    // A suggestion stays text: clang-apply-replacements would apply a fix-it.
    for (const Note &N : Found.Notes)
      Tidy.diag(Name, N.Location, "%0", DiagnosticIDs::Note) << N.Message;
  }
}

/// Without -p, the flags may have followed a `--`, which we cannot see.
CommandSource commands() {
  const std::string Path = pathOptionOfHost("p");
  return {Path, /*Borrows=*/!Path.empty()};
}

constexpr TidyHost Host = {requestFor, report, commands};
const TidyRegistration<Host> Registration;

} // namespace
} // namespace fold
