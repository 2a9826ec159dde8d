// GitLab's Code Quality report, which it shows on a merge request.

#include "Report/Fingerprint.h"
#include "Report/Report.h"
#include "Report/Severity.h"
#include "Report/Unicode.h"
#include "llvm/Support/JSON.h"

namespace json = llvm::json;

namespace fold {

static json::Object issueOf(const Diagnostic &D, const SourceFile &File,
                            std::string Fingerprint) {
  static constexpr llvm::StringRef Severities[] = {"major", "minor", "info"};
  json::Object Lines{{"begin", File.positionOf(D.Highlight.Offset).Line},
                     {"end", File.positionOf(D.Highlight.end()).Line}};
  return json::Object{
      {"check_name", D.CheckName},
      {"description", asUnicode(D.messageWithNotes("; "))},
      {"fingerprint", std::move(Fingerprint)},
      {"severity", Severities[static_cast<size_t>(severityOf(D))]},
      {"location",
       json::Object{{"path", asUnicode(D.File)}, {"lines", std::move(Lines)}}}};
}

void printGitLab(const Report &R, llvm::raw_ostream &OS) {
  Fingerprints Prints;
  json::OStream J(OS, /*IndentSize=*/2);
  J.array([&] {
    for (const Diagnostic &D : R.Findings) {
      const SourceFile &File = R.Sources.at(D.File);
      if (!D.Fixed)
        J.value(issueOf(D, File, Prints.next(D, File)));
    }
  });
  OS << '\n';
}

} // namespace fold
