// SARIF 2.1.0, with the properties that GitHub's code scanning requires.

#include "Report/CheckPages.h"
#include "Report/Fingerprint.h"
#include "Report/Report.h"
#include "Report/Severity.h"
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

/// In a message, braces mark placeholders and `[text](target)` is a link.
/// Brackets are escaped only where they could be misread, because not every
/// viewer removes the backslashes.
std::string escaped(StringRef Text, bool NearLinks = false) {
  const bool EscapesBrackets = NearLinks || Text.contains("](");
  std::string Result;
  for (const char C : Text) {
    if (C == '{' || C == '}')
      Result += C;
    else if (EscapesBrackets && StringRef("[]\\").contains(C))
      Result += '\\';
    Result += C;
  }
  return Result;
}

/// Viewers hide related locations, so the notes are also part of the message.
/// A note on another line ends with a link to its place.
std::string messageOf(const Diagnostic &D, const SourceFiles &Sources) {
  const auto LineOf = [&](const auto &Item) {
    return Item.File + ":" +
           std::to_string(Sources.at(Item.File).positionOf(Item.Offset).Line);
  };
  const auto IsElsewhere = [&](const Remark &Note) {
    return LineOf(Note) != LineOf(D);
  };
  const std::vector<Remark> Notes = D.notesToShow();
  if (llvm::none_of(Notes, IsElsewhere))
    return escaped(D.messageWithNotes("\n"));
  std::string Text = escaped(D.Message, /*NearLinks=*/true);
  for (const auto [Id, Note] : llvm::enumerate(Notes)) {
    Text += "\n" + escaped(Note.Message, /*NearLinks=*/true);
    if (IsElsewhere(Note))
      Text += " at [" + escaped(LineOf(Note), /*NearLinks=*/true) + "](" +
              std::to_string(Id) + ")";
  }
  return Text;
}

json::Object regionOf(const SourceFile &File, Span Range) {
  return json::Object{{"startLine", File.positionOf(Range.Offset).Line},
                      {"startColumn", characterColumnAt(File, Range.Offset)},
                      {"endLine", File.positionOf(Range.end()).Line},
                      {"endColumn", characterColumnAt(File, Range.end())}};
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
  return json::Object{{"description", textOf(escaped(D.Message))},
                      {"artifactChanges", json::Array{std::move(Change)}}};
}

json::Object resultOf(const Diagnostic &D, const SourceFiles &Sources,
                      Fingerprints &Prints) {
  static constexpr int Ranks[] = {90, 50, 10};
  const Severity Weight = severityOf(D);
  const SourceFile &File = Sources.at(D.File);
  json::Object Result{
      {"ruleId", D.CheckName},
      {"level", Weight == Severity::Cleanup ? "note" : "warning"},
      {"rank", Ranks[static_cast<size_t>(Weight)]},
      {"message", textOf(messageOf(D, Sources))},
      {"partialFingerprints",
       json::Object{{"primaryLocationLineHash", Prints.lineHash(D, File)},
                    {"clangFoldCode/v1", Prints.next(D, File)}}},
      {"properties", json::Object{{"level", nameOf(D.Least)}}},
      {"locations", json::Array{locationOf(D.File, D.Highlight, Sources)}}};
  if (D.hasFix())
    Result["fixes"] = json::Array{fixOf(D, File)};
  json::Array Related;
  for (const Remark &Note : D.notesToShow()) {
    json::Object Location = locationOf(Note.File, {Note.Offset, 0}, Sources);
    Location["id"] = Related.size();
    Location["message"] = textOf(escaped(Note.Message));
    Related.push_back(std::move(Location));
  }
  if (!Related.empty())
    Result["relatedLocations"] = std::move(Related);
  return Result;
}

json::Object ruleOf(StringRef Name, StringRef Summary, StringRef Description,
                    StringRef Help, bool FindsBugs) {
  json::Object Properties{
      {"tags", json::Array{FindsBugs ? "correctness" : "maintainability"}},
      {"problem.severity", FindsBugs ? "warning" : "recommendation"}};
  return json::Object{
      {"id", Name},
      {"shortDescription", textOf(Summary)},
      {"fullDescription", textOf(Description)},
      {"help", json::Object{{"text", Help.str()}, {"markdown", Help.str()}}},
      {"defaultConfiguration",
       json::Object{{"level", FindsBugs ? "warning" : "note"}}},
      {"properties", std::move(Properties)}};
}

json::Object toolOf() {
  json::Array Rules;
  for (const CheckId C : AllChecks)
    Rules.push_back(ruleOf(nameOf(C), summaryOf(C), descriptionOf(C),
                           standalonePageOf(C), infoOf(C).From == Level::Bugs));
  Rules.push_back(ruleOf(
      UnusedSuppressionName, "A NOLINT comment suppresses nothing",
      "Finds a NOLINT comment that names one of clang-fold's checks, and "
      "suppresses nothing at any level in any unit.",
      "Remove the comment, or the name of the check from its list.",
      /*FindsBugs=*/false));
  return json::Object{{"driver", json::Object{{"name", "clang-fold"},
                                              {"version", FOLD_VERSION},
                                              {"rules", std::move(Rules)}}}};
}

json::Object invocationOf(const Report &R) {
  json::Array Notifications;
  for (const std::string &Error : R.Errors)
    Notifications.push_back(
        json::Object{{"level", "error"}, {"message", textOf(escaped(Error))}});
  return json::Object{{"executionSuccessful", R.Errors.empty()},
                      {"toolExecutionNotifications", std::move(Notifications)}};
}

} // namespace

void printSarif(const Report &R, llvm::raw_ostream &OS) {
  json::OStream J(OS, /*IndentSize=*/2);
  const auto PrintRun = [&] {
    const std::string Root = (StringRef(R.Root).rtrim('/') + "/").str();
    J.attribute("tool", toolOf());
    J.attribute("invocations", json::Array{invocationOf(R)});
    J.attribute("originalUriBaseIds", json::Object{{RootId, artifactOf(Root)}});
    J.attribute("columnKind", "unicodeCodePoints");
    Fingerprints Prints;
    J.attributeArray("results", [&] {
      for (const Diagnostic &D : R.Findings)
        J.value(resultOf(asUnicode(D), R.Sources, Prints));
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
