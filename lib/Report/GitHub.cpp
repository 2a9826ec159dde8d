// Workflow commands, which GitHub Actions turns into annotations on a diff.

#include "Report/Report.h"
#include "Report/Severity.h"
#include "Report/Unicode.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

std::string escaped(StringRef Text, StringRef Special) {
  std::string Result;
  for (const char C : asUnicode(Text))
    if (Special.contains(C))
      Result += "%" + llvm::toHex(StringRef(&C, 1));
    else
      Result += C;
  return Result;
}

std::string asMessage(StringRef Text) { return escaped(Text, "%\r\n"); }
std::string asProperty(StringRef Text) { return escaped(Text, "%\r\n:,"); }

void annotate(const Diagnostic &D, const SourceFile &File,
              llvm::raw_ostream &OS) {
  const size_t First = D.Highlight.Offset;
  const size_t End = D.Highlight.end();
  const unsigned FirstLine = File.positionOf(First).Line;
  const unsigned LastLine = File.positionOf(End).Line;
  OS << (severityOf(D) == Severity::Cleanup ? "::notice" : "::warning")
     << " file=" << asProperty(D.File) << ",line=" << FirstLine
     << ",endLine=" << LastLine;
  // GitHub takes columns only within one line.
  if (FirstLine == LastLine)
    OS << ",col=" << characterColumnAt(File, First)
       << ",endColumn=" << characterColumnAt(File, End);
  OS << ",title=" << asProperty(D.CheckName)
     << "::" << asMessage(D.messageWithNotes("\n")) << '\n';
}

} // namespace

void printGitHub(const Report &R, llvm::raw_ostream &OS) {
  for (const std::string &Error : R.Errors)
    OS << "::error title=clang-fold::" << asMessage(Error) << '\n';
  // GitHub shows only the first few annotations of a step.
  for (const Diagnostic *D : bySeverity(R))
    if (!D->Fixed)
      annotate(*D, R.Sources.at(D->File), OS);
}

} // namespace fold
