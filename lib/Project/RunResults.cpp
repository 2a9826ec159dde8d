#include "Project/RunResults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace fold {
namespace {

void add(FileRecord &Into, FileRecord From) {
  Into.Digests.merge(From.Digests);
  Into.Links.merge(From.Links);
  Into.Main |= From.Main;
  Into.Included |= From.Included;
  Into.AsSystem |= From.AsSystem;
  for (const auto &[Skipped, Count] : From.Readings)
    Into.Readings[Skipped] += Count;
  if (From.Votes.empty())
    return;
  if (Into.Votes.empty())
    Into.Votes = std::move(From.Votes);
  else
    llvm::move(From.Votes, std::back_inserter(Into.Votes));
  Into.countVotes();
}

auto subjectOf(const Vote &V) { return std::tie(V.What, V.Kind); }

} // namespace

unsigned FileRecord::readingsOf(unsigned Offset) const {
  unsigned Total = 0;
  for (const auto &[Skipped, Count] : Readings)
    if (llvm::none_of(Skipped, [Offset](Span S) {
          return S.Offset <= Offset && Offset < S.end();
        }))
      Total += Count;
  return Total;
}

void FileRecord::countVotes() {
  std::ranges::sort(Votes, {}, subjectOf);
  const auto Absorbs = [](Vote &Kept, const Vote &Next) {
    if (subjectOf(Kept) != subjectOf(Next))
      return false;
    Kept.Count += Next.Count;
    Kept.Wanted |= Next.Wanted;
    return true;
  };
  size_t Size = 0;
  for (Vote &Next : Votes)
    if (Size == 0 || !Absorbs(Votes[Size - 1], Next))
      std::swap(Votes[Size++], Next);
  Votes.resize(Size);
  Votes.shrink_to_fit();
}

void RunResults::merge(RunResults Other) {
  for (auto &[Name, Record] : Other.Files)
    add(Files[Name], std::move(Record));
  Failures.merge(Other.Failures);
  Notices.merge(Other.Notices);
  Units += Other.Units;
  Expressions += Other.Expressions;
  GiveUps += Other.GiveUps;
}

void RunResults::rename(const std::string &From, const std::string &To) {
  add(Files[To], std::move(Files[From]));
  Files.erase(From);
  for (auto &[Name, Record] : Files) {
    for (Vote &V : Record.Votes) {
      V.What.File = Name;
      for (Remark &Note : V.What.Notes)
        if (Note.File == From)
          Note.File = To;
    }
    Record.countVotes();
  }
}

std::string digestOf(llvm::StringRef Text) {
  return llvm::utohexstr(llvm::xxh3_64bits(llvm::arrayRefFromStringRef(Text)),
                         /*LowerCase=*/true, /*Width=*/16);
}

} // namespace fold
