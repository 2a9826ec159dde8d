#include "Project/RunResults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace fold {
namespace {

void add(FileRecord &Into, const FileRecord &From) {
  Into.Digests.insert(From.Digests.begin(), From.Digests.end());
  Into.Links.insert(From.Links.begin(), From.Links.end());
  Into.Main |= From.Main;
  Into.Included |= From.Included;
  Into.AsSystem |= From.AsSystem;
  for (const auto &[Skipped, Count] : From.Readings)
    Into.Readings[Skipped] += Count;
}

void add(Tally &Into, const Tally &From) {
  Into.Votes += From.Votes;
  Into.Wanted |= From.Wanted;
}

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

void RunResults::merge(const RunResults &Other) {
  for (const auto &[Name, Record] : Other.Files)
    add(Files[Name], Record);
  for (const auto &[Seen, Count] : Other.Observations)
    add(Observations[Seen], Count);
  Failures.insert(Other.Failures.begin(), Other.Failures.end());
  Notices.insert(Other.Notices.begin(), Other.Notices.end());
  Units += Other.Units;
  Expressions += Other.Expressions;
  GiveUps += Other.GiveUps;
}

void RunResults::rename(const std::string &From, const std::string &To) {
  add(Files[To], Files[From]);
  Files.erase(From);
  std::map<Vote, Tally> Renamed;
  for (const auto &[Old, Count] : Observations) {
    Vote New = Old;
    if (New.What.File == From)
      New.What.File = To;
    for (Remark &Note : New.What.Notes)
      if (Note.File == From)
        Note.File = To;
    add(Renamed[std::move(New)], Count);
  }
  Observations = std::move(Renamed);
}

std::string digestOf(llvm::StringRef Text) {
  return llvm::utohexstr(llvm::xxh3_64bits(llvm::arrayRefFromStringRef(Text)),
                         /*LowerCase=*/true, /*Width=*/16);
}

} // namespace fold
