// Our checks as a tidy module that is linked into clangd.

#include "Publish.h"
#include "TidyChecks.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;
using namespace clang::tidy;

namespace fold {
namespace {

llvm::cl::opt<bool>
    ShowHints("fold-hints",
              llvm::cl::desc("Offer the simplifications that clang-fold's "
                             "level hides, as hints"));

/// Half-typed code is analysed too: the parts with errors are passed over.
std::optional<Request> requestFor(const DiagnosticsEngine &) {
  return Request{.WantHidden = ShowHints};
}

/// Editors show a note as a second diagnostic or not at all, so its text joins
/// the message. A suggestion becomes a quick fix instead.
std::string messageOf(const Finding &Found, const SourceManager &Sources) {
  const PresumedLoc Here = Sources.getPresumedLoc(Found.Location, false);
  std::string Message = Found.Message;
  llvm::raw_string_ostream OS(Message);
  for (const Note &N : Found.Notes) {
    if (N.Suggestion)
      continue;
    OS << '\n';
    const PresumedLoc There = Sources.getPresumedLoc(N.Location, false);
    if (There.isValid() && There.getFileID() != Here.getFileID())
      OS << There.getFilename() << ':' << There.getLine() << ": ";
    else if (There.isValid() && There.getLine() != Here.getLine())
      OS << "line " << There.getLine() << ": ";
    OS << N.Message;
  }
  return Message;
}

void show(const Finding &Found, StringRef Name, const SourceManager &Sources,
          ClangTidyContext &Tidy) {
  attach(Tidy.diag(Name, Found.Location, "%0") << messageOf(Found, Sources),
         Found);
  for (const Note &N : Found.Notes)
    if (N.Suggestion)
      Tidy.diag(Name, N.Location, "%0", DiagnosticIDs::Note)
          << (N.Message + SuggestionSuffix).str()
          << ArrayRef<FixItHint>(fixItsOf(N.Suggestion));
}

void report(llvm::Expected<Analysis> Result, const SourceManager &Sources,
            ClangTidyContext &Tidy) {
  if (!Result) {
    Tidy.diag("fold-configuration",
              Sources.getLocForStartOfFile(Sources.getMainFileID()), "%0")
        << "clang-fold: " + llvm::toString(Result.takeError());
    return;
  }
  for (const Finding &Found : Result->Findings)
    show(Found, nameOf(Found.Kind), Sources, Tidy);
  for (const Finding &Found : Result->Hidden) {
    if (!Found.Proposed)
      continue;
    show(Found, nameOf(Found.Kind), Sources, Tidy);
    attach(Tidy.diag(HintMarker, Found.Location, "%0") << nameOf(Found.Kind),
           Found);
  }
}

CommandSource commands() {
  return {pathOptionOfHost("compile-commands-dir"), /*Borrows=*/true};
}

constexpr TidyHost Host = {requestFor, report, commands};
const TidyRegistration<Host> Registration;

} // namespace
} // namespace fold
