// One self-contained page. This file writes the findings as JSON into
// Page/report.html, whose script draws as many of them as the reader asks for.

#include "Report/CheckPages.h"
#include "Report/Report.h"
#include "Report/Severity.h"
#include "Report/Unicode.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using llvm::ArrayRef;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

constexpr StringRef Page =
#include "Page.inc"
    ;

/// The lines that are shown before and after a finding that has no fix.
constexpr unsigned ContextLines = 2;
/// How many bytes of a long line are shown on each side of a finding.
constexpr size_t Reach = 160;

size_t offsetOf(const char *Place, const SourceFile &File) {
  return Place - File.text().begin();
}

/// The text that leads up to \p Offset, from \p Lines lines above.
std::string textBefore(const SourceFile &File, size_t Offset, unsigned Lines) {
  size_t Start = offsetOf(File.lineAt(Offset).begin(), File);
  for (; Lines > 0 && File.positionOf(Start).Line > 1; --Lines) {
    const StringRef Above = File.lineAt(Start - 1);
    if (Above.size() > Reach || Offset - Start > Reach * ContextLines)
      break;
    Start = offsetOf(Above.begin(), File);
  }
  const StringRef Own(File.lineAt(Offset).begin(),
                      Offset - offsetOf(File.lineAt(Offset).begin(), File));
  if (Own.size() <= Reach)
    return File.text().slice(Start, Offset).str();
  const auto IsInsideCharacter = [](char C) { return (C & 0xC0) == 0x80; };
  return "…" + Own.take_back(Reach).drop_while(IsInsideCharacter).str();
}

/// The text from \p Offset to the end of its line, and \p Lines more lines.
std::string textAfter(const SourceFile &File, size_t Offset, unsigned Lines) {
  const StringRef Text = File.text();
  size_t End = std::max(Offset, offsetOf(File.lineAt(Offset).end(), File));
  if (End - Offset > Reach) {
    End = Offset + Reach;
    while (End > Offset && (Text[End] & 0xC0) == 0x80)
      --End;
    return Text.slice(Offset, End).str() + "…";
  }
  for (; Lines > 0; --Lines) {
    const size_t Next = End + (Text.substr(End).starts_with("\r\n") ? 2 : 1);
    if (Next >= Text.size() || File.lineAt(Next).size() > Reach)
      break;
    End = offsetOf(File.lineAt(Next).end(), File);
  }
  return Text.slice(Offset, End).str();
}

/// The lines around \p Edits. Plain text and edits alternate in "pieces", and
/// an edit is a pair of the old text and the new. "line" is the number of the
/// line on which the first edit starts.
json::Object excerptOf(const SourceFile &File, ArrayRef<TextEdit> Edits,
                       unsigned Context) {
  size_t Copied = Edits.front().Range.Offset;
  const unsigned Line = File.positionOf(Copied).Line;
  json::Array Pieces{asUnicode(textBefore(File, Copied, Context))};
  for (const TextEdit &Edit : Edits) {
    if (&Edit != Edits.begin())
      Pieces.push_back(asUnicode(File.text().slice(Copied, Edit.Range.Offset)));
    Pieces.push_back(
        json::Array{asUnicode(File.text(Edit.Range)), asUnicode(Edit.Text)});
    Copied = Edit.Range.end();
  }
  Pieces.push_back(asUnicode(textAfter(File, Copied, Context)));
  return json::Object{{"line", Line}, {"pieces", std::move(Pieces)}};
}

/// One excerpt for each run of edits that share lines.
json::Array changeOf(const SourceFile &File, ArrayRef<TextEdit> Edits) {
  json::Array Excerpts;
  while (!Edits.empty()) {
    size_t Count = 1;
    while (Count < Edits.size() &&
           File.positionOf(Edits[Count].Range.Offset).Line ==
               File.positionOf(Edits[Count - 1].Range.end()).Line)
      ++Count;
    Excerpts.push_back(excerptOf(File, Edits.take_front(Count), 0));
    Edits = Edits.drop_front(Count);
  }
  return Excerpts;
}

json::Object findingOf(const Diagnostic &D, const SourceFiles &Sources) {
  json::Array Notes;
  for (const Remark &Note : D.notesToShow()) {
    const SourceFile &File = Sources.at(Note.File);
    Notes.push_back(json::Object{{"message", asUnicode(Note.Message)},
                                 {"file", asUnicode(Note.File)},
                                 {"line", File.positionOf(Note.Offset).Line},
                                 {"change", changeOf(File, Note.Suggestion)}});
  }
  const SourceFile &File = Sources.at(D.File);
  json::Object Result{{"severity", static_cast<int>(severityOf(D))},
                      {"level", nameOf(D.Least)},
                      {"check", D.CheckName},
                      {"file", asUnicode(D.File)},
                      {"line", File.positionOf(D.Offset).Line},
                      {"column", File.positionOf(D.Offset).Column},
                      {"message", asUnicode(D.Message)},
                      {"notes", std::move(Notes)},
                      {"change", changeOf(File, D.Fix)},
                      {"fixed", D.Fixed}};
  if (!D.hasFix())
    Result["source"] = excerptOf(File, TextEdit{D.Highlight}, ContextLines);
  return Result;
}

json::Object headOf(const Report &R) {
  json::Object Checks;
  for (const CheckId C : AllChecks)
    Checks[nameOf(C)] = descriptionOf(C);
  json::Array Levels;
  for (const Level L : AllLevels)
    Levels.push_back(nameOf(L));
  json::Array Errors;
  for (const std::string &Error : R.Errors)
    Errors.push_back(asUnicode(Error));
  return json::Object{{"project", asUnicode(llvm::sys::path::filename(R.Root))},
                      {"version", FOLD_VERSION},
                      {"checks", std::move(Checks)},
                      {"levels", std::move(Levels)},
                      {"errors", std::move(Errors)}};
}

/// Without a '<', no text can end the script element that holds it.
void printEscaped(const json::Value &Value, llvm::raw_ostream &OS) {
  for (const char C : llvm::formatv("{0}", Value).str())
    if (C == '<')
      OS << "\\u003c";
    else
      OS << C;
}

} // namespace

void printHtml(const Report &R, llvm::raw_ostream &OS) {
  const auto [Start, End] = Page.split("REPORT_DATA");
  OS << Start << '[';
  printEscaped(headOf(R), OS);
  for (const Diagnostic *D : bySeverity(R)) {
    OS << ",\n";
    printEscaped(findingOf(*D, R.Sources), OS);
  }
  OS << ']' << End;
}

} // namespace fold
