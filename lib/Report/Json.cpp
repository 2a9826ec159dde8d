#include "llvm/Support/JSON.h"
#include "Report/Report.h"
#include "Report/Unicode.h"

namespace json = llvm::json;

namespace fold {
namespace {

constexpr int FormatVersion = 1;

json::Object positionAt(const SourceFile &File, size_t Offset) {
  const Position At = File.positionOf(Offset);
  return json::Object{
      {"line", At.Line}, {"column", At.Column}, {"offset", Offset}};
}

json::Object rangeOf(const SourceFile &File, Span Range) {
  return json::Object{{"start", positionAt(File, Range.Offset)},
                      {"end", positionAt(File, Range.end())},
                      {"text", asUnicode(File.text(Range))}};
}

json::Object editOf(const SourceFile &File, const TextEdit &Edit) {
  json::Object Result = rangeOf(File, Edit.Range);
  Result["replacement"] = Edit.Text;
  return Result;
}

json::Array editsOf(const SourceFile &File, const TextEdits &Edits) {
  json::Array Result;
  for (const TextEdit &Edit : Edits)
    Result.push_back(editOf(File, Edit));
  return Result;
}

/// The keys "fix" and "suggestion" hold one edit that is complete in itself. A
/// reader that knows only those keys must never see a part of a fix.
json::Value soleEditOf(const SourceFile &File, const TextEdits &Edits) {
  if (Edits.size() != 1)
    return nullptr;
  return editOf(File, Edits.front());
}

json::Object noteOf(const Remark &Note, const SourceFiles &Sources) {
  const SourceFile &File = Sources.at(Note.File);
  json::Object Result = positionAt(File, Note.Offset);
  Result["file"] = asUnicode(Note.File);
  Result["message"] = Note.Message;
  Result["suggestion"] = soleEditOf(File, Note.Suggestion);
  Result["edits"] = editsOf(File, Note.Suggestion);
  return Result;
}

json::Object findingOf(const Diagnostic &D, const SourceFiles &Sources) {
  const SourceFile &File = Sources.at(D.File);
  json::Array Notes;
  for (const Remark &Note : D.Notes)
    Notes.push_back(noteOf(Note, Sources));
  json::Object Result = positionAt(File, D.Offset);
  Result["file"] = asUnicode(D.File);
  Result["check"] = D.CheckName;
  Result["level"] = nameOf(D.Least);
  Result["message"] = D.Message;
  Result["range"] = rangeOf(File, D.Highlight);
  Result["fix"] = soleEditOf(File, D.Fix);
  Result["edits"] = editsOf(File, D.Fix);
  Result["fixed"] = D.Fixed;
  Result["withheld"] = D.Withheld.empty() ? json::Value(nullptr) : D.Withheld;
  Result["notes"] = std::move(Notes);
  return Result;
}

} // namespace

void printJson(const Report &R, llvm::raw_ostream &OS) {
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("format", "clang-fold-report");
    J.attribute("version", FormatVersion);
    J.attribute("root", asUnicode(R.Root));
    J.attributeArray("findings", [&] {
      for (const Diagnostic &D : R.Findings)
        J.value(findingOf(asUnicode(D), R.Sources));
    });
    J.attributeArray("errors", [&] {
      for (const std::string &Error : R.Errors)
        J.value(asUnicode(Error));
    });
  });
  OS << '\n';
}

} // namespace fold
