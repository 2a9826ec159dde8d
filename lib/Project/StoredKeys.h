// The JSON form of `RunOptions` and `RunResults`, which shards store and worker
// processes exchange. Include this to `encode` or `decode` either.

#ifndef FOLD_PROJECT_STOREDKEYS_H
#define FOLD_PROJECT_STOREDKEYS_H

#include "Config/RunOptions.h"
#include "Project/RunResults.h"
#include "Project/Serialize.h"

namespace fold {

template <> inline constexpr bool StoredAsList<Span> = true;
template <> inline constexpr bool StoredAsList<TextEdit> = true;
template <> inline constexpr bool StoredAsList<Remark> = true;
template <> inline constexpr bool StoredAsList<Diagnostic> = true;
template <> inline constexpr bool StoredAsList<Vote> = true;

template <>
inline constexpr auto Keys<Span> =
    std::tuple{key("offset", &Span::Offset), key("length", &Span::Length)};
template <>
inline constexpr auto Keys<TextEdit> =
    std::tuple{key("range", &TextEdit::Range), key("text", &TextEdit::Text)};
template <>
inline constexpr auto Keys<Remark> =
    std::tuple{key("file", &Remark::File), key("offset", &Remark::Offset),
               key("message", &Remark::Message),
               key("suggestion", &Remark::Suggestion)};
template <>
inline constexpr auto Keys<Diagnostic> =
    std::tuple{key("file", &Diagnostic::File),
               key("offset", &Diagnostic::Offset),
               key("check", &Diagnostic::CheckName),
               key("highlight", &Diagnostic::Highlight),
               key("message", &Diagnostic::Message),
               key("fix", &Diagnostic::Fix),
               key("notes", &Diagnostic::Notes),
               key("withheld", &Diagnostic::Withheld),
               key("level", &Diagnostic::Least)};
template <>
inline constexpr auto Keys<Vote> = std::tuple{
    key("what", &Vote::What),           key("kind", &Vote::Kind),
    key("firstLine", &Vote::FirstLine), key("lastLine", &Vote::LastLine),
    key("count", &Vote::Count),         key("wanted", &Vote::Wanted)};
template <>
inline constexpr auto Keys<FileRecord> =
    std::tuple{key("digests", &FileRecord::Digests),
               key("main", &FileRecord::Main),
               key("included", &FileRecord::Included),
               key("asSystem", &FileRecord::AsSystem),
               key("readings", &FileRecord::Readings),
               laterKey("votes", &FileRecord::Votes)};
template <>
inline constexpr auto Keys<Failure> =
    std::tuple{key("file", &Failure::File), key("reason", &Failure::Reason),
               key("crashed", &Failure::Crashed)};
template <>
inline constexpr auto Keys<RunResults> =
    std::tuple{key("files", &RunResults::Files),
               key("failures", &RunResults::Failures),
               key("notices", &RunResults::Notices),
               key("units", &RunResults::Units),
               key("expressions", &RunResults::Expressions),
               key("giveUps", &RunResults::GiveUps)};
template <>
inline constexpr auto Keys<Overrides> = std::tuple{
    key("configFile", &Overrides::File), key("level", &Overrides::Level),
    key("checks", &Overrides::Checks), key("assume", &Overrides::Assume)};
template <>
inline constexpr auto Keys<RunOptions> =
    std::tuple{key("paths", &RunOptions::Paths),
               key("buildPath", &RunOptions::BuildPath),
               key("root", &RunOptions::Root),
               laterKey("unsaved", &RunOptions::Unsaved),
               key("flags", &RunOptions::Flags),
               key("flagsBefore", &RunOptions::FlagsBefore),
               key("flagsAfter", &RunOptions::FlagsAfter),
               laterKey("removedFlags", &RunOptions::RemovedFlags),
               key("arguments", &RunOptions::Arguments),
               key("parseSystemBodies", &RunOptions::ParseSystemBodies)};

} // namespace fold

#endif
