#include "Project/Shard.h"
#include "Compile/Paths.h"
#include "Project/Serialize.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <concepts>

using llvm::Expected;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

constexpr StoredFormat Format{"clang-fold-shard", 1};

// The format, for both the writer and the reader: the keys of each object.

template <typename T, typename Member> struct Key {
  llvm::StringLiteral Name;
  Member T::*Field;
};
template <typename T, typename Member>
constexpr Key<T, Member> key(llvm::StringLiteral Name, Member T::*Field) {
  return {Name, Field};
}

template <typename T> constexpr auto Keys = nullptr;
template <>
constexpr auto Keys<Span> =
    std::tuple{key("offset", &Span::Offset), key("length", &Span::Length)};
template <>
constexpr auto Keys<TextEdit> =
    std::tuple{key("range", &TextEdit::Range), key("text", &TextEdit::Text)};
template <>
constexpr auto Keys<Remark> =
    std::tuple{key("file", &Remark::File), key("offset", &Remark::Offset),
               key("message", &Remark::Message),
               key("suggestion", &Remark::Suggestion)};
template <>
constexpr auto Keys<Diagnostic> =
    std::tuple{key("file", &Diagnostic::File),
               key("offset", &Diagnostic::Offset),
               key("check", &Diagnostic::CheckName),
               key("highlight", &Diagnostic::Highlight),
               key("message", &Diagnostic::Message),
               key("fix", &Diagnostic::Fix),
               key("notes", &Diagnostic::Notes),
               key("withheld", &Diagnostic::Withheld)};
template <>
constexpr auto Keys<Vote> =
    std::tuple{key("what", &Vote::What), key("kind", &Vote::Kind),
               key("firstLine", &Vote::FirstLine),
               key("lastLine", &Vote::LastLine)};
template <>
constexpr auto Keys<Tally> =
    std::tuple{key("votes", &Tally::Votes), key("wanted", &Tally::Wanted)};
template <>
constexpr auto Keys<FileRecord> =
    std::tuple{key("digests", &FileRecord::Digests),
               key("main", &FileRecord::Main),
               key("included", &FileRecord::Included),
               key("asSystem", &FileRecord::AsSystem),
               key("readings", &FileRecord::Readings)};
template <>
constexpr auto Keys<Failure> =
    std::tuple{key("file", &Failure::File), key("reason", &Failure::Reason),
               key("crashed", &Failure::Crashed)};
template <>
constexpr auto Keys<RunResults> =
    std::tuple{key("files", &RunResults::Files),
               key("observations", &RunResults::Observations),
               key("failures", &RunResults::Failures),
               key("notices", &RunResults::Notices),
               key("units", &RunResults::Units),
               key("expressions", &RunResults::Expressions),
               key("giveUps", &RunResults::GiveUps)};
template <>
constexpr auto Keys<Overrides> = std::tuple{
    key("configFile", &Overrides::File), key("level", &Overrides::Level),
    key("checks", &Overrides::Checks), key("assume", &Overrides::Assume)};
template <>
constexpr auto Keys<RunOptions> =
    std::tuple{key("paths", &RunOptions::Paths),
               key("buildPath", &RunOptions::BuildPath),
               key("root", &RunOptions::Root),
               key("flags", &RunOptions::Flags),
               key("flagsBefore", &RunOptions::FlagsBefore),
               key("flagsAfter", &RunOptions::FlagsAfter),
               key("arguments", &RunOptions::Arguments),
               key("parseSystemBodies", &RunOptions::ParseSystemBodies)};
template <>
constexpr auto Keys<ShardId> =
    std::tuple{key("index", &ShardId::Index), key("count", &ShardId::Count)};
template <>
constexpr auto Keys<Shard> =
    std::tuple{key("shard", &Shard::Id), key("plan", &Shard::Plan),
               key("settings", &Shard::Asked), key("survey", &Shard::Seen)};

template <typename T>
concept Optional = requires(T V) { V.has_value(); };
template <typename T>
concept Pair = requires(T V) { V.second; };
template <typename T>
concept Container = requires(T V) { V.begin(); };
template <typename T>
concept Map = requires { typename T::mapped_type; };

/// What there is one of for each finding is a list of its values, in the order
/// of its keys: each json::Object takes kilobytes of memory.
template <typename T>
concept Record =
    llvm::is_one_of<T, Span, TextEdit, Remark, Diagnostic, Vote, Tally>::value;

/// A map is a list of pairs. A string that is not UTF-8 is `{"hex": "..."}`.
template <typename T> json::Value encode(const T &V) {
  if constexpr (std::same_as<T, std::string>) {
    return json::isUTF8(V) ? json::Value(V)
                           : json::Object{{"hex", llvm::toHex(V)}};
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<unsigned>(V);
  } else if constexpr (std::integral<T>) {
    return V;
  } else if constexpr (Optional<T>) {
    return V ? encode(*V) : nullptr;
  } else if constexpr (Pair<T>) {
    return json::Array{encode(V.first), encode(V.second)};
  } else if constexpr (Container<T>) {
    json::Array Items;
    for (const auto &Item : V)
      Items.push_back(encode(Item));
    return Items;
  } else if constexpr (Record<T>) {
    return std::apply(
        [&](auto... K) { return json::Array{encode(V.*K.Field)...}; }, Keys<T>);
  } else {
    json::Object Fields;
    std::apply([&](auto... K) { ((Fields[K.Name] = encode(V.*K.Field)), ...); },
               Keys<T>);
    return Fields;
  }
}

bool reject(json::Path At, llvm::StringLiteral Why) {
  At.report(Why);
  return false;
}

template <typename T> bool decode(const json::Value &V, T &Out, json::Path At);

template <Container T>
bool decodeItem(const json::Value &V, T &Out, json::Path At) {
  if constexpr (Map<T>) {
    const json::Array *Both = V.getAsArray();
    if (!Both || Both->size() != 2)
      return reject(At, "expected a pair");
    typename T::key_type First;
    return decode(Both->front(), First, At.index(0)) &&
           decode(Both->back(), Out[std::move(First)], At.index(1));
  } else {
    typename T::value_type Item;
    const bool Valid = decode(V, Item, At);
    Out.insert(Out.end(), std::move(Item));
    return Valid;
  }
}

template <typename T> bool decode(const json::Value &V, T &Out, json::Path At) {
  const json::Object *Fields = V.getAsObject();
  if constexpr (std::same_as<T, std::string>) {
    const auto Hex = Fields ? Fields->getString("hex") : std::nullopt;
    return (Hex && llvm::tryGetFromHex(*Hex, Out)) || fromJSON(V, Out, At);
  } else if constexpr (std::same_as<T, bool>) {
    return fromJSON(V, Out, At);
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    const std::optional<uint64_t> Number = V.getAsUINT64();
    Out = static_cast<T>(Number.value_or(0));
    return Number == static_cast<uint64_t>(Out) ||
           reject(At, "expected a count");
  } else if constexpr (Optional<T>) {
    return V.getAsNull() || decode(V, Out.emplace(), At);
  } else if constexpr (Container<T>) {
    const json::Array *Items = V.getAsArray();
    if (!Items)
      return reject(At, "expected an array");
    for (const auto [Index, Item] : llvm::enumerate(*Items))
      if (!decodeItem(Item, Out, At.index(Index)))
        return false;
    return true;
  } else if constexpr (Record<T>) {
    const json::Array *Items = V.getAsArray();
    if (!Items || Items->size() != std::tuple_size_v<decltype(Keys<T>)>)
      return reject(At, "expected an array with one value for each field");
    const json::Value *Next = Items->data();
    return std::apply(
        [&](auto... K) {
          return (decode(*Next++, Out.*K.Field, At.field(K.Name)) && ...);
        },
        Keys<T>);
  } else {
    if (!Fields)
      return reject(At, "expected an object");
    const auto DecodeField = [&](auto K) {
      const json::Value *Field = Fields->get(K.Name);
      return Field ? decode(*Field, Out.*K.Field, At.field(K.Name))
                   : reject(At.field(K.Name), "missing value");
    };
    return std::apply([&](auto... K) { return (DecodeField(K) && ...); },
                      Keys<T>);
  }
}

bool isSameRun(const Shard &A, const Shard &B) {
  const auto Choices = [](const Overrides &O) {
    return std::tie(O.Level, O.Checks, O.Assume);
  };
  return A.Id.Count == B.Id.Count && A.Plan == B.Plan &&
         Choices(A.Asked.Arguments) == Choices(B.Asked.Arguments);
}

Expected<Shard> readShard(StringRef File) {
  Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  Expected<Shard> Parsed = parseShard(*Text);
  if (!Parsed)
    return llvm::createStringError(
        "'" + File + "' is not a shard: " + llvm::toString(Parsed.takeError()));
  return Parsed;
}

} // namespace

std::string serialize(const Shard &S) {
  json::Value Result = encode(S);
  for (auto &[Name, Value] : Format.header())
    Result.getAsObject()->try_emplace(Name, std::move(Value));
  return llvm::formatv("{0}\n", Result);
}

Expected<Shard> parseShard(StringRef Text) {
  Expected<json::Value> Parsed = Format.parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Shard Result;
  json::Path::Root Root;
  if (!decode(*Parsed, Result, Root))
    return Root.getError();
  if (Result.Id.Index == 0 || Result.Id.Index > Result.Id.Count)
    return llvm::createStringError("its index is not between 1 and its count");
  return Result;
}

Expected<Shard> mergeShards(llvm::ArrayRef<std::string> Files) {
  Shard Whole;
  std::set<unsigned> Present;
  for (const std::string &File : Files) {
    Expected<Shard> Part = readShard(File);
    if (!Part)
      return Part.takeError();
    if (Present.empty())
      Whole = {Part->Id, Part->Plan, Part->Asked, {}};
    if (!isSameRun(Whole, *Part))
      return llvm::createStringError(
          "'" + File + "' and '" + Files.front() +
          "' are from runs with different files, options or shard counts");
    if (!Present.insert(Part->Id.Index).second)
      return llvm::createStringError("'" + File + "' repeats shard " +
                                     llvm::Twine(Part->Id.Index));
    Whole.Seen.merge(Part->Seen);
  }
  for (unsigned Index = 1; Index <= Whole.Id.Count; ++Index)
    if (!Present.contains(Index))
      return llvm::createStringError("shard " + llvm::Twine(Index) + "/" +
                                     llvm::Twine(Whole.Id.Count) +
                                     " is missing");
  return Whole;
}

} // namespace fold
