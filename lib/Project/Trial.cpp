#include "Project/Trial.h"
#include "Project/Snapshot.h"
#include "Report/SourceFile.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using llvm::BitVector;

namespace fold {
namespace {

/// After this many parses, all the suspects of a harm are left out together.
constexpr unsigned MaxParses = 100;

/// A bisection for the first of `Suspects` that does harm in `Within`, or
/// anywhere if that is unset. Making the first `Harmful` of them does the harm
/// `Found`, and making fewer than `Least` does none.
struct Search {
  std::optional<Stretch> Within;
  Harm Found;
  std::vector<unsigned> Suspects;
  size_t Least = 0;
  size_t Harmful = 0;

  bool isOver() const { return Least >= Harmful; }
  size_t middle() const { return (Least + Harmful) / 2; }
};

class Trial {
public:
  Trial(const TrialFixes &Fixes, const Overlay &Texts, bool CountWarnings,
        UnitParser Parse)
      : Fixes(Fixes), Texts(Texts), CountWarnings(CountWarnings), Parse(Parse),
        Original(Fixes, {}, CountWarnings) {
    for (const auto &[Path, InFile] : Fixes)
      for (const TrialFix &Fix : InFile)
        All.push_back({Path, &Fix});
    Kept.resize(All.size(), true);
  }

  std::vector<Objection> run() {
    if (const std::string Errors = take(Original, Texts, /*HasAll=*/false);
        !Errors.empty()) {
      for (const unsigned Index : llvm::seq<unsigned>(All.size()))
        leaveOut(Index, {Harm::Error, "", Errors});
      return std::move(Objections);
    }
    while (Kept.any()) {
      const std::vector<Difference> Found = differencesWith(Kept);
      if (Found.empty())
        break;
      // The cause is nearly always in the function that shows the harm, and all
      // such functions can be searched with the same parses.
      if (!blame(searchesNear(Found)))
        blame({searchEverywhere(Found.front().What)});
    }
    return std::move(Objections);
  }

private:
  struct Candidate {
    llvm::StringRef Path;
    const TrialFix *Fix;
  };

  std::string take(Snapshot &Into, const Overlay &Text, bool HasAll) {
    ++Parses;
    const auto Before = [&](clang::CompilerInstance &CI) { Into.listen(CI); };
    const auto After = [&](clang::CompilerInstance &CI) { Into.record(CI); };
    return Parse(Text, {Before, After}, HasAll);
  }

  std::vector<Difference> differencesWith(const BitVector &Made) {
    std::map<std::string, TextEdits> Edits;
    for (const unsigned Index : Made.set_bits())
      llvm::append_range(Edits[All[Index].Path.str()], All[Index].Fix->Edits);
    Overlay Edited = Texts;
    for (auto &[Path, InFile] : Edits) {
      llvm::sort(InFile);
      Edited[Path] = applyEdits(Texts.at(Path), InFile);
    }
    Snapshot New(Fixes, Edits, CountWarnings);
    if (std::string Errors = take(New, Edited, Made.all()); !Errors.empty())
      return {{{Harm::Error, "", std::move(Errors)}}};
    return New.differencesFrom(Original);
  }

  std::vector<Search> searchesNear(llvm::ArrayRef<Difference> Found) const {
    std::vector<Search> Searches;
    std::set<Stretch> Searched;
    for (const Difference &D : Found) {
      if (!D.Within || !Searched.insert(*D.Within).second)
        continue;
      Search Next{D.Within, D.What};
      for (const unsigned Index : Kept.set_bits())
        if (D.Within->holds(All[Index].Path, All[Index].Fix->Region.Offset))
          Next.Suspects.push_back(Index);
      Next.Harmful = Next.Suspects.size();
      Searches.push_back(std::move(Next));
    }
    return Searches;
  }

  Search searchEverywhere(const Harm &Found) const {
    // Making no fix at all is known to do no harm.
    Search Result{.Found = Found, .Least = 1, .Harmful = Kept.count()};
    for (const unsigned Index : Kept.set_bits())
      Result.Suspects.push_back(Index);
    return Result;
  }

  /// Halves the range of each of \p Searches with one parse.
  void narrow(std::vector<Search> &Searches) {
    BitVector Made = Kept;
    for (const Search &S : Searches)
      for (const unsigned Index : llvm::drop_begin(S.Suspects, S.middle()))
        Made.reset(Index);
    const std::vector<Difference> Found =
        Made.any() ? differencesWith(Made) : std::vector<Difference>();
    for (Search &S : Searches) {
      if (S.isOver())
        continue;
      const auto Shown = llvm::find_if(Found, [&](const Difference &D) {
        return !S.Within || D.Within == S.Within;
      });
      if (Shown == Found.end()) {
        S.Least = S.middle() + 1;
      } else {
        S.Harmful = S.middle();
        S.Found = Shown->What;
      }
    }
  }

  /// Runs \p Searches, and leaves out the fixes that they find. Returns false
  /// if each harm showed without any of its suspects.
  bool blame(std::vector<Search> Searches) {
    while (Parses < MaxParses &&
           !llvm::all_of(Searches, std::mem_fn(&Search::isOver)))
      narrow(Searches);
    const size_t Before = Objections.size();
    for (const Search &S : Searches) {
      const size_t First = std::max<size_t>(S.Least, 1) - 1;
      for (size_t Index = First; Index < S.Harmful; ++Index)
        leaveOut(S.Suspects[Index], S.Found);
    }
    return Objections.size() != Before;
  }

  void leaveOut(unsigned Index, const Harm &Why) {
    Kept.reset(Index);
    Objections.push_back({All[Index].Path.str(), All[Index].Fix->Edits, Why});
  }

  const TrialFixes &Fixes;
  const Overlay &Texts;
  bool CountWarnings;
  UnitParser Parse;
  Snapshot Original;
  std::vector<Candidate> All;
  /// Those of `All` that nothing has been found against.
  BitVector Kept;
  unsigned Parses = 0;
  std::vector<Objection> Objections;
};

} // namespace

std::vector<Objection> tryFixes(const TrialFixes &Fixes, const Overlay &Texts,
                                bool CountWarnings, UnitParser Parse) {
  return Trial(Fixes, Texts, CountWarnings, Parse).run();
}

} // namespace fold
