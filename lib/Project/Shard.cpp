#include "Project/Shard.h"
#include "Compile/Paths.h"
#include "Project/ShardVersion1.h"
#include "Project/StoredKeys.h"
#include "Report/SourceFile.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::Expected;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {

template <>
constexpr auto Keys<ShardId> =
    std::tuple{key("index", &ShardId::Index), key("count", &ShardId::Count)};
template <>
constexpr auto Keys<Shard> =
    std::tuple{key("shard", &Shard::Id), key("plan", &Shard::Plan),
               key("settings", &Shard::Asked), key("survey", &Shard::Seen)};

namespace {

constexpr StoredFormat Format{"clang-fold-shard", 2};

bool isSameRun(const Shard &A, const Shard &B) {
  const auto Choices = [](const Overrides &O) {
    return std::tie(O.Level, O.Checks, O.Assume);
  };
  return A.Id.Count == B.Id.Count && A.Plan == B.Plan &&
         Choices(A.Asked.Arguments) == Choices(B.Asked.Arguments);
}

/// Checks what the rest of the tool relies on, and the types do not enforce.
llvm::Error checkVote(const Vote &V, StringRef File) {
  const auto Malformed = [File](const llvm::Twine &What) {
    return llvm::createStringError("a finding in '" + File + "' has " + What);
  };
  const Diagnostic &D = V.What;
  if (D.File != File)
    return Malformed("the name of another file");
  if (!llvm::is_contained(AllLevels, D.Least))
    return Malformed("an unknown level");
  if (!areInOrder(D.Fix) || !llvm::all_of(D.Notes, [](const Remark &Note) {
        return areInOrder(Note.Suggestion);
      }))
    return Malformed("edits that overlap or are out of order");
  return llvm::Error::success();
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
  const json::Object &Top = *Parsed->getAsObject();
  if (Top.getInteger("version") == 1 &&
      !readVersion1Votes(*Top.get("survey"), Result.Seen,
                         json::Path(Root).field("survey")))
    return Root.getError();
  for (auto &[Name, Record] : Result.Seen.Files) {
    for (const Vote &V : Record.Votes)
      if (llvm::Error E = checkVote(V, Name))
        return E;
    Record.countVotes();
  }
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
    Whole.Seen.merge(std::move(Part->Seen));
  }
  for (unsigned Index = 1; Index <= Whole.Id.Count; ++Index)
    if (!Present.contains(Index))
      return llvm::createStringError("shard " + llvm::Twine(Index) + "/" +
                                     llvm::Twine(Whole.Id.Count) +
                                     " is missing");
  return Whole;
}

} // namespace fold
