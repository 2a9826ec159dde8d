#include "Project/ShardVersion1.h"
#include "Project/StoredKeys.h"

namespace json = llvm::json;

namespace fold {
namespace {

struct OldRemark {
  std::string File;
  unsigned Offset = 0;
  std::string Message;
  std::optional<TextEdit> Suggestion;

  auto operator<=>(const OldRemark &) const = default;
};

struct OldDiagnostic {
  std::string File;
  unsigned Offset = 0;
  std::string CheckName;
  Span Highlight;
  std::string Message;
  std::optional<TextEdit> Fix;
  std::vector<OldRemark> Notes;
  std::string Withheld;

  auto operator<=>(const OldDiagnostic &) const = default;
};

struct OldVote {
  OldDiagnostic What;
  Vote::Category Kind = Vote::Shown;
  unsigned FirstLine = 0;
  unsigned LastLine = 0;

  auto operator<=>(const OldVote &) const = default;
};

struct OldTally {
  unsigned Count = 0;
  bool Wanted = false;
};

struct OldSurvey {
  std::map<OldVote, OldTally> Votes;
};

} // namespace

template <> constexpr bool StoredAsList<OldRemark> = true;
template <> constexpr bool StoredAsList<OldDiagnostic> = true;
template <> constexpr bool StoredAsList<OldVote> = true;
template <> constexpr bool StoredAsList<OldTally> = true;

template <>
constexpr auto Keys<OldRemark> =
    std::tuple{key("file", &OldRemark::File), key("offset", &OldRemark::Offset),
               key("message", &OldRemark::Message),
               key("suggestion", &OldRemark::Suggestion)};
template <>
constexpr auto Keys<OldDiagnostic> =
    std::tuple{key("file", &OldDiagnostic::File),
               key("offset", &OldDiagnostic::Offset),
               key("check", &OldDiagnostic::CheckName),
               key("highlight", &OldDiagnostic::Highlight),
               key("message", &OldDiagnostic::Message),
               key("fix", &OldDiagnostic::Fix),
               key("notes", &OldDiagnostic::Notes),
               key("withheld", &OldDiagnostic::Withheld)};
template <>
constexpr auto Keys<OldVote> =
    std::tuple{key("what", &OldVote::What), key("kind", &OldVote::Kind),
               key("firstLine", &OldVote::FirstLine),
               key("lastLine", &OldVote::LastLine)};
template <>
constexpr auto Keys<OldTally> = std::tuple{key("votes", &OldTally::Count),
                                           key("wanted", &OldTally::Wanted)};
template <>
constexpr auto Keys<OldSurvey> =
    std::tuple{key("observations", &OldSurvey::Votes)};

static TextEdits migrated(const std::optional<TextEdit> &Edit) {
  return Edit ? TextEdits{*Edit} : TextEdits();
}

static Diagnostic migrated(const OldDiagnostic &Old) {
  Diagnostic New{.File = Old.File,
                 .Offset = Old.Offset,
                 .CheckName = Old.CheckName,
                 .Highlight = Old.Highlight,
                 .Message = Old.Message,
                 .Fix = migrated(Old.Fix),
                 .Withheld = Old.Withheld};
  for (const OldRemark &Note : Old.Notes)
    New.Notes.push_back(
        {Note.File, Note.Offset, Note.Message, migrated(Note.Suggestion)});
  return New;
}

bool readVersion1Votes(const json::Value &Survey, RunResults &Into,
                       json::Path At) {
  OldSurvey Read;
  if (!decode(Survey, Read, At))
    return false;
  for (const auto &[Old, Tally] : Read.Votes)
    Into.Files[Old.What.File].Votes.push_back({migrated(Old.What), Old.Kind,
                                               Old.FirstLine, Old.LastLine,
                                               Tally.Count, Tally.Wanted});
  return true;
}

} // namespace fold
