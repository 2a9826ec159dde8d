#include "Config/CheckId.h"
#include "Report/Report.h"
#include "Report/Unicode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

constexpr StringRef RootId = "SRCROOT";

std::string percentEncoded(StringRef Path) {
  std::string Result;
  for (const char C : Path)
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Result += C;
    else
      Result += "%" + llvm::toHex(StringRef(&C, 1));
  return Result;
}

json::Object artifactOf(StringRef Name) {
  if (Name.starts_with("/"))
    return json::Object{{"uri", "file://" + percentEncoded(Name)}};
  return json::Object{{"uri", percentEncoded(Name)}, {"uriBaseId", RootId}};
}

json::Object textOf(StringRef Text) {
  return json::Object{{"text", asUnicode(Text)}};
}

/// In code points. A byte that is not part of a UTF-8 character counts as one.
size_t columnAt(const SourceFile &File, size_t Offset) {
  const size_t Start = File.lineAt(Offset).data() - File.text().data();
  const std::string Before = asUnicode(File.text().slice(Start, Offset));
  return 1 + llvm::count_if(Before, [](char C) { return (C & 0xC0) != 0x80; });
}

json::Object regionOf(const SourceFile &File, Span Range) {
  return json::Object{{"startLine", File.positionOf(Range.Offset).Line},
                      {"startColumn", columnAt(File, Range.Offset)},
                      {"endLine", File.positionOf(Range.end()).Line},
                      {"endColumn", columnAt(File, Range.end())}};
}

json::Object locationOf(const std::string &Name, Span Range,
                        const SourceFiles &Sources) {
  const SourceFile &File = Sources.at(Name);
  json::Object Region = regionOf(File, Range);
  if (Range.Length != 0)
    Region["snippet"] = textOf(File.text(Range));
  return json::Object{
      {"physicalLocation", json::Object{{"artifactLocation", artifactOf(Name)},
                                        {"region", std::move(Region)}}}};
}

json::Object fixOf(const Diagnostic &D, const SourceFile &File) {
  json::Array Replacements;
  for (const TextEdit &Edit : D.Fix)
    Replacements.push_back(
        json::Object{{"deletedRegion", regionOf(File, Edit.Range)},
                     {"insertedContent", textOf(Edit.Text)}});
  json::Object Change{{"artifactLocation", artifactOf(D.File)},
                      {"replacements", std::move(Replacements)}};
  return json::Object{{"description", textOf(D.Message)},
                      {"artifactChanges", json::Array{std::move(Change)}}};
}

json::Object resultOf(const Diagnostic &D, const SourceFiles &Sources) {
  json::Object Result{
      {"ruleId", D.CheckName},
      {"level", "warning"},
      {"message", textOf(D.Message)},
      {"locations", json::Array{locationOf(D.File, D.Highlight, Sources)}}};
  if (D.hasFix())
    Result["fixes"] = json::Array{fixOf(D, Sources.at(D.File))};
  json::Array Related;
  for (const Remark &Note : D.notesToShow()) {
    json::Object Location = locationOf(Note.File, {Note.Offset, 0}, Sources);
    Location["id"] = Related.size();
    Location["message"] = textOf(Note.Message);
    Related.push_back(std::move(Location));
  }
  if (!Related.empty())
    Result["relatedLocations"] = std::move(Related);
  return Result;
}

json::Object toolOf(StringRef Version) {
  json::Array Rules;
  const auto AddRule = [&](StringRef Name, StringRef Summary) {
    Rules.push_back(
        json::Object{{"id", Name}, {"shortDescription", textOf(Summary)}});
  };
  for (const CheckId C : AllChecks)
    AddRule(nameOf(C), summaryOf(C));
  AddRule(UnusedSuppressionName, "A NOLINT comment suppresses nothing");
  return json::Object{{"driver", json::Object{{"name", "clang-fold"},
                                              {"version", Version},
                                              {"rules", std::move(Rules)}}}};
}

json::Object invocationOf(const Report &R) {
  json::Array Notifications;
  for (const std::string &Error : R.Errors)
    Notifications.push_back(
        json::Object{{"level", "error"}, {"message", textOf(Error)}});
  return json::Object{{"executionSuccessful", R.Errors.empty()},
                      {"toolExecutionNotifications", std::move(Notifications)}};
}

} // namespace

void printSarif(const Report &R, StringRef ToolVersion, llvm::raw_ostream &OS) {
  json::OStream J(OS, /*IndentSize=*/2);
  const auto PrintRun = [&] {
    const std::string Root = (StringRef(R.Root).rtrim('/') + "/").str();
    J.attribute("tool", toolOf(ToolVersion));
    J.attribute("invocations", json::Array{invocationOf(R)});
    J.attribute("originalUriBaseIds", json::Object{{RootId, artifactOf(Root)}});
    J.attribute("columnKind", "unicodeCodePoints");
    J.attributeArray("results", [&] {
      for (const Diagnostic &D : R.Findings)
        J.value(resultOf(asUnicode(D), R.Sources));
    });
  };
  J.object([&] {
    J.attribute("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                           "errata01/os/schemas/sarif-schema-2.1.0.json");
    J.attribute("version", "2.1.0");
    J.attributeArray("runs", [&] { J.object(PrintRun); });
  });
  OS << '\n';
}

} // namespace fold
