#include "Project/FixPlan.h"
#include "Compile/Paths.h"
#include "Project/AtomicWrite.h"
#include "Project/Composition.h"
#include "Project/FixRound.h"
#include "Project/Reformat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace fold {
namespace {

/// Every fix makes its code cheaper, so the rounds end. Real code needs two or
/// three; this limit is for a chain of fixes that each wait for the last.
constexpr unsigned MaxRounds = 32;

class Planner {
public:
  Planner(Report &Found, RunResults &Seen, FixRequest Asked, const Project &P,
          const Workers &Pool)
      : Found(Found), Seen(Seen), Asked(std::move(Asked)), P(P), Pool(Pool),
        Units(Seen, P, Pool) {}

  FixPlan plan() {
    Report Round = roundOf(settle(Found));
    for (unsigned Count = 1; !Round.Findings.empty(); ++Count) {
      if (Count == MaxRounds) {
        Plan.Notices.push_back(llvm::formatv(
            "stopped after {0} rounds of fixes; run again for more", Count));
        break;
      }
      Round = roundOf(settle(Round));
    }
    if (Asked.FormatStyle != "none")
      format();
    return std::move(Plan);
  }

private:
  /// Adds the fixes of \p Round that can be made to the plan, and returns those
  /// that the units propose after them.
  std::set<Diagnostic> settle(Report &Round) {
    withholdUnformattable(Round);
    Units.consult(Round, Edited);
    std::set<Diagnostic> Next =
        tryRound(Round, Units, Edited, Asked.Repeat, P, Pool);
    for (const Diagnostic &D : Round.Findings)
      if (&Round != &Found)
        noteLater(D);
      else if (D.hasFix())
        Asked.Proposed.erase({D.File, D.Offset, D.CheckName});
    if (&Round != &Found)
      llvm::append_range(Found.Errors, Round.Errors);
    commit(Round);
    return Next;
  }

  void withholdUnformattable(Report &Round) const {
    if (Asked.FormatStyle == "none")
      return;
    for (const std::string &Name : filesWithFixes(Round))
      if (llvm::Error E =
              checkStyleOf(Round.Sources.at(Name), Asked.FormatStyle)) {
        const std::string Reason = "it cannot be formatted";
        Round.Errors.push_back(llvm::formatv("cannot fix '{0}': {1}: {2}", Name,
                                             Reason, toString(std::move(E))));
        withholdFile(Name, Reason, Round);
      }
  }

  /// Counts the fix of a later round, or tells why it is not made.
  void noteLater(const Diagnostic &D) {
    if (D.hasFix()) {
      ++Plan.LaterFixes;
      return;
    }
    const unsigned Offset = Offsets[D.File].original(D.Offset);
    const Position At = Found.Sources.at(D.File).positionOf(Offset);
    if (Asked.Proposed.emplace(D.File, Offset, D.CheckName).second)
      Plan.Notices.push_back(
          llvm::formatv("{0}:{1}:{2}: a further fix is withheld: {3}", D.File,
                        At.Line, At.Column, D.Withheld));
  }

  void commit(Report &Round) {
    for (const std::string &Name : filesWithFixes(Round)) {
      const llvm::StringRef Text = Round.Sources.at(Name).text();
      const TextEdits Edits = editsOf(Round.findingsIn(Name));
      TextEdits &Whole = Plan.Edits[Name];
      Whole = composeEdits(Whole, Text, Edits);
      Offsets[Name] = OffsetMap(Whole);
      Edited[Name] = applyEdits(Text, Edits);
    }
  }

  /// Those of \p Proposals that the user asked for, with the text so far.
  Report roundOf(const std::set<Diagnostic> &Proposals) {
    Report Round;
    for (const Diagnostic &D : Proposals)
      if (isOpenToEdits(D.File) && isAskedFor(D)) {
        Round.Findings.push_back(D);
        addSource(D.File, Round);
      }
    return Round;
  }

  void addSource(const std::string &Name, Report &Round) const {
    if (Round.Sources.contains(Name))
      return;
    const SourceFile &Original = Found.Sources.at(Name);
    const auto Text = Edited.find(Name);
    Round.Sources.try_emplace(Name, Original.path().str(),
                              Text == Edited.end() ? Original.text().str()
                                                   : Text->second);
  }

  /// Whether the run is about the file \p Name, and `Found` has its text.
  bool isOpenToEdits(const std::string &Name) {
    if (Edited.contains(Name))
      return true;
    return (P.named().empty() || isWithinAny(P.pathOf(Name), P.named())) &&
           !P.whyForeign(Name) && loadSource(Name, Seen, P, Found.Sources);
  }

  /// Filters speak of the lines of the original text.
  bool isAskedFor(const Diagnostic &D) {
    const OffsetMap &Map = Offsets[D.File];
    if (Asked.Proposed.contains({D.File, Map.original(D.Offset), D.CheckName}))
      return false;
    const auto LineOf = [&](size_t Offset) {
      return Found.Sources.at(D.File).positionOf(Map.original(Offset)).Line;
    };
    RunResults One;
    FileRecord &Record = One.Files[D.File];
    Record.Main = Seen.Files.at(D.File).Main;
    Record.Votes = {{.What = D,
                     .FirstLine = LineOf(D.Fix.front().Range.Offset),
                     .LastLine = LineOf(D.Fix.back().Range.end()),
                     .Wanted = true}};
    Asked.Wanted.apply(One, P);
    return Record.Votes.front().Wanted;
  }

  /// The macro calls in each edited file, in any unit that reads it.
  MacroCalls findMacroCalls() const {
    std::vector<const Reader *> Chosen;
    std::vector<Unit> Reading;
    for (const Reader &R : Units.all())
      if (!R.Failed && llvm::any_of(R.Files, [&](const std::string &Name) {
            return Edited.contains(Name);
          })) {
        Chosen.push_back(&R);
        Reading.push_back(R.What);
      }
    return macroCallsIn(
        Reading, [&](size_t I) { return Units.overlayFor(*Chosen[I], Edited); },
        P, Pool);
  }

  /// The new layout of each file is tried out like one more fix.
  void format() {
    MacroCalls Calls = findMacroCalls();
    Report Round;
    for (const auto &[Name, Edits] : Plan.Edits) {
      addSource(Name, Round);
      TextEdits Layout = layoutEdits(Round.Sources.at(Name), Edits,
                                     Calls[P.pathOf(Name)], Asked.FormatStyle);
      if (Layout.empty())
        continue;
      const Span Start = Layout.front().Range;
      Round.Findings.push_back(
          {.File = Name, .Highlight = Start, .Fix = std::move(Layout)});
    }
    tryRound(Round, Units, Edited, /*WantNext=*/false, P, Pool);
    for (const Diagnostic &D : Round.Findings)
      if (!D.hasFix())
        Plan.Notices.push_back("'" + D.File +
                               "' is not formatted: " + D.Withheld);
    commit(Round);
  }

  Report &Found;
  RunResults &Seen;
  FixRequest Asked;
  const Project &P;
  const Workers &Pool;
  Readers Units;
  FixPlan Plan;
  EditedTexts Edited;
  /// For each file by name, from its text so far back to the original.
  std::map<std::string, OffsetMap> Offsets;
};

} // namespace

FindingPlaces placesOfFixes(const RunResults &Seen) {
  FindingPlaces Result;
  for (const auto &[Name, Record] : Seen.Files)
    for (const Vote &V : Record.Votes)
      if (V.What.hasFix() || !V.What.Withheld.empty())
        Result.emplace(Name, V.What.Offset, V.What.CheckName);
  return Result;
}

FixPlan planFixes(Report &Found, RunResults &Seen, FixRequest Asked,
                  const Project &P, const Workers &Pool) {
  return Planner(Found, Seen, std::move(Asked), P, Pool).plan();
}

void writeFixes(const FixPlan &Plan, Report &Found, const RunResults &Seen,
                const Project &P) {
  for (const auto &[Name, Edits] : Plan.Edits) {
    const SourceFile &File = Found.Sources.at(Name);
    if (llvm::Error E = replaceFile(File.path(), File.text(),
                                    applyEdits(File.text(), Edits))) {
      Found.Errors.push_back(llvm::toString(std::move(E)));
      withholdFile(Name, "the file could not be written", Found);
      continue;
    }
    for (Diagnostic &D : Found.findingsIn(Name))
      D.Fixed = D.hasFix();
    for (const std::string &Link : Seen.Files.at(Name).Links)
      if (llvm::Error E = relink(P.pathOf(Link), File.path()))
        Found.Errors.push_back(llvm::toString(std::move(E)));
  }
}

} // namespace fold
