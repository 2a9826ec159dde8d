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
  Into.Votes.insert(Into.Votes.end(),
                    std::make_move_iterator(From.Votes.begin()),
                    std::make_move_iterator(From.Votes.end()));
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
  std::vector<Vote> Counted;
  for (Vote &Next : Votes) {
    if (Counted.empty() || subjectOf(Counted.back()) != subjectOf(Next)) {
      Counted.push_back(std::move(Next));
      continue;
    }
    Counted.back().Count += Next.Count;
    Counted.back().Wanted |= Next.Wanted;
  }
  Counted.shrink_to_fit();
  Votes = std::move(Counted);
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
