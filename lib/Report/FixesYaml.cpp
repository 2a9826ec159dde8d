#include "Report/Report.h"
#include "Report/Unicode.h"
#include "clang/Tooling/DiagnosticsYaml.h"

namespace tooling = clang::tooling;

namespace fold {
namespace {

tooling::DiagnosticMessage messageAt(llvm::StringRef Path, unsigned Offset,
                                     llvm::StringRef Text) {
  tooling::DiagnosticMessage Message(Text);
  Message.FilePath = Path.str();
  Message.FileOffset = Offset;
  return Message;
}

tooling::Diagnostic exported(const Diagnostic &D, const Report &R) {
  const llvm::StringRef Path = R.Sources.at(D.File).path();
  tooling::Diagnostic Result(D.CheckName, tooling::Diagnostic::Warning, R.Root);
  Result.Message = messageAt(Path, D.Offset, D.Message);
  if (!D.Fixed)
    for (const TextEdit &Edit : D.Fix)
      llvm::cantFail(Result.Message.Fix[Path].add(
          {Path, Edit.Range.Offset, Edit.Range.Length, Edit.Text}));
  // A note goes without its suggestion: clang-apply-replacements applies a
  // note's edit when the warning has none.
  for (const Remark &Note : D.notesToShow())
    Result.Notes.push_back(
        messageAt(R.Sources.at(Note.File).path(), Note.Offset, Note.Message));
  return Result;
}

} // namespace

void printFixesYaml(const Report &R, llvm::raw_ostream &OS) {
  tooling::TranslationUnitDiagnostics All;
  for (const Diagnostic &D : R.Findings)
    All.Diagnostics.push_back(exported(asUnicode(D), R));
  llvm::yaml::Output Yaml(OS);
  Yaml << All;
}

} // namespace fold
