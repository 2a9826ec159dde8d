#include "Compatibility.h"
#include "Report/Report.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/Support/FileSystem.h"

using clang::DiagnosticsEngine;
using llvm::StringRef;

namespace fold {
namespace {

/// Hands the analysed text back to Clang's own printer.
class TextPrinter {
public:
  TextPrinter(const Report &R, StringRef WorkingDirectory,
              llvm::raw_ostream &OS)
      : Files(R.Sources), Printer(OS, Language, optionsFor(OS)) {
    const std::string Prefix = (WorkingDirectory.rtrim('/') + "/").str();
    for (const auto &[Name, File] : R.Sources) {
      StringRef Shown = File.path();
      if (!WorkingDirectory.empty())
        Shown.consume_front(Prefix);
      Starts[Name] = Sources.get().getLocForStartOfFile(
          Sources.get().createFileID({File.text(), Shown}));
    }
  }

  void print(const Diagnostic &D) {
    emit(DiagnosticsEngine::Warning,
         {D.File, D.Offset, D.Message + " [" + D.CheckName + "]", D.Fix},
         D.Highlight);
    for (const Remark &Note : D.notesToShow())
      emit(DiagnosticsEngine::Note, Note);
  }

private:
  PrinterOptions::Argument optionsFor(const llvm::raw_ostream &OS) {
    Options->ShowColors = OS.colors_enabled();
    return Options.argument();
  }

  clang::SourceLocation locate(const std::string &File, size_t Offset) const {
    return Starts.at(File).getLocWithOffset(static_cast<int>(Offset));
  }

  clang::CharSourceRange rangeOf(const std::string &File, Span Range) const {
    return clang::CharSourceRange::getCharRange(locate(File, Range.Offset),
                                                locate(File, Range.end()));
  }

  void emit(DiagnosticsEngine::Level Level, const Remark &What,
            Span Highlight = {}) {
    llvm::SmallVector<clang::CharSourceRange, 1> Ranges;
    if (Highlight.Length != 0)
      Ranges.push_back(rangeOf(What.File, Highlight));
    llvm::SmallVector<clang::FixItHint, 1> Hints;
    for (const TextEdit &Edit : What.Suggestion)
      Hints.push_back(clang::FixItHint::CreateReplacement(
          rangeOf(What.File, Edit.Range), Edit.Text));
    // Clang does not quote a line that is longer than this, but it would read
    // the whole line for every diagnostic to find that out.
    constexpr size_t MaxQuoted = 4096;
    Options->ShowCarets =
        Files.at(What.File).lineAt(What.Offset).size() <= MaxQuoted;
    Printer.emitDiagnostic(
        clang::FullSourceLoc(locate(What.File, What.Offset), Sources.get()),
        Level, What.Message, Ranges, Hints);
  }

  const SourceFiles &Files;
  clang::SourceManagerForFile Sources{"report", ""};
  std::map<std::string, clang::SourceLocation> Starts;
  clang::LangOptions Language;
  PrinterOptions Options;
  clang::TextDiagnostic Printer;
};

} // namespace

void printText(const Report &R, llvm::raw_ostream &OS) {
  // If the directory is gone, files keep their whole paths.
  llvm::SmallString<128> WorkingDirectory;
  std::ignore = llvm::sys::fs::real_path(".", WorkingDirectory);
  TextPrinter Printer(R, WorkingDirectory, OS);
  for (const Diagnostic &D : R.Findings)
    Printer.print(D);
}

} // namespace fold
