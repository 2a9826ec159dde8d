#include "Project/Readers.h"
#include "Compile/Paths.h"
#include "Project/Agreement.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {

std::vector<std::string> filesWithFixes(const Report &Found) {
  std::vector<std::string> Names;
  for (const Diagnostic &D : Found.Findings)
    if (D.hasFix() && (Names.empty() || Names.back() != D.File))
      Names.push_back(D.File);
  return Names;
}

void withholdFile(StringRef Name, StringRef Reason, Report &Found) {
  for (Diagnostic &D : Found.findingsIn(Name))
    D.withhold(Reason);
}

void Readers::consult(Report &Round, const EditedTexts &Edited) {
  withholdForbidden(Round);
  const std::vector<std::string> Names = filesWithFixes(Round);
  findReadersOf(Names);
  RunResults Votes = takeVotes(Names, Edited);
  for (const std::string &Name : Names)
    Seen.Files.at(Name).Included |= Votes.Files[Name].Included;

  Votes.Failures.insert(Seen.Failures.begin(), Seen.Failures.end());
  for (const Failure &F : Votes.Failures)
    for (Reader &R : All)
      if (R.What.File == P.pathOf(F.File)) {
        R.Failed = true;
        withholdReadBy(R, F, Round);
      }
  for (const std::string &Name : Names)
    withholdDisputed(Round.findingsIn(Name), Votes.Files[Name]);
}

bool Readers::isWitness(const Reader &R) const {
  const auto Record = Seen.Files.find(P.nameOf(R.What.File));
  return Record == Seen.Files.end() || !Record->second.Main ||
         llvm::any_of(R.Files, [&](const std::string &Name) {
           return Seen.Files.at(Name).AsSystem;
         });
}

Overlay Readers::overlayFor(const Reader &R, const EditedTexts &Edited) const {
  Overlay Result;
  for (const std::string &Name : R.Files)
    if (const auto Text = Edited.find(Name); Text != Edited.end())
      Result[P.pathOf(Name)] = Text->second;
  return Result;
}

bool Readers::isShared(const std::string &Name) const {
  return Seen.Files.at(Name).Included ||
         (!isSourceName(Name) && !P.database().units().empty());
}

void Readers::withholdForbidden(Report &Round) const {
  // A unit that stopped at a missing header may read any header once that is
  // there. What the other failed units read is found by scanning them.
  const auto Stopped = llvm::find_if(Seen.Failures, [](const Failure &F) {
    return StringRef(F.Reason).contains("fatal error: ");
  });
  for (const std::string &Name : filesWithFixes(Round)) {
    if (Stopped != Seen.Failures.end() && isShared(Name))
      withholdFile(Name,
                   "'" + Stopped->File +
                       "' may read this file, and could not be analysed; mend "
                       "it or --exclude it",
                   Round);
    // A name from a shard may be a link that now leads out of the project.
    else if (const auto Why = P.whyForeign(Round.Sources.at(Name).path()))
      withholdFile(Name, *Why, Round);
  }
}

/// The units of the database, and those of the run that it does not list.
std::vector<Unit> Readers::everyUnit() const {
  std::vector<Unit> Units = P.database().units();
  std::set<std::string> Mains;
  for (const auto &[Name, Record] : Seen.Files)
    if (Record.Main)
      Mains.insert(P.pathOf(Name));
  for (const Failure &F : Seen.Failures)
    Mains.insert(P.pathOf(F.File));
  for (const std::string &Main : Mains)
    if (P.database().listed(Main).empty())
      llvm::append_range(Units, P.database().unitsOf(Main));
  return Units;
}

void Readers::findReadersOf(ArrayRef<std::string> Names) {
  std::vector<std::string> New;
  std::vector<std::string> Paths;
  for (const std::string &Name : Names)
    if (Searched.insert(Name).second) {
      New.push_back(Name);
      Paths.push_back(P.pathOf(Name));
    }
  if (llvm::none_of(New, [&](const auto &Name) { return isShared(Name); })) {
    for (const std::string &Name : New)
      for (Unit &U : P.database().unitsOf(P.pathOf(Name)))
        add(std::move(U), Name);
    return;
  }
  const std::vector<Unit> Units = everyUnit();
  const auto Read = scanAll(Units, Paths, P, Pool);
  for (const auto &[U, Indices] : llvm::zip_equal(Units, Read))
    for (const unsigned Index : Indices)
      add(U, New[Index]);
}

void Readers::add(Unit U, const std::string &Name) {
  const auto [Position, IsNew] =
      Positions.try_emplace({U.File, U.Directory, U.Command}, All.size());
  if (IsNew)
    All.push_back({std::move(U)});
  All[Position->second].Files.insert(Name);
}

RunResults Readers::takeVotes(ArrayRef<std::string> Names,
                              const EditedTexts &Edited) const {
  const std::set<std::string> Ours(Names.begin(), Names.end());
  const auto IsOurs = [&](const std::string &N) { return Ours.contains(N); };
  std::vector<const Reader *> Asked;
  std::vector<Task> Tasks;
  for (const Reader &R : All)
    if (llvm::any_of(R.Files, IsOurs) && (!Edited.empty() || isWitness(R))) {
      Asked.push_back(&R);
      Tasks.push_back({R.What});
      if (isWitness(R))
        Tasks.back().OnlyIn.emplace();
    }
  RunResults Votes;
  surveyAll(Tasks, P, Pool, Votes, /*Known=*/nullptr,
            [&](size_t I) { return overlayFor(*Asked[I], Edited); });
  // A hard link must be joined to the name that the findings use.
  for (const std::string &Name : Names)
    Votes.Files.try_emplace(Name);
  joinHardLinks(Votes, Ours, P);
  return Votes;
}

void Readers::withholdReadBy(const Reader &R, const Failure &F,
                             Report &Round) const {
  for (const std::string &Name : R.Files)
    if (Name == F.File || isShared(Name))
      withholdFile(Name,
                   "'" + F.File +
                       "' may read this file, and could not be analysed",
                   Round);
}

} // namespace fold
