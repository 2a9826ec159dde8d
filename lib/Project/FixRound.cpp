#include "Project/FixRound.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

void withholdOverlapping(const FindingRange &Findings) {
  std::set<TextEdits> Fixes;
  std::set<TextEdit> Taken;
  const auto Clashes = [&Taken](const TextEdit &Edit) {
    const auto Next = Taken.lower_bound(Edit);
    return (Next != Taken.end() && !areInOrder({Edit, *Next})) ||
           (Next != Taken.begin() && !areInOrder({*std::prev(Next), Edit}));
  };
  for (Diagnostic &D : Findings) {
    // Findings may share a fix, which is then made once.
    if (Fixes.contains(D.Fix))
      continue;
    if (llvm::any_of(D.Fix, Clashes))
      D.withhold("it overlaps another fix");
    Fixes.insert(D.Fix);
    Taken.insert(D.Fix.begin(), D.Fix.end());
  }
}

std::vector<TrialFix> trialFixesOf(const FindingRange &Findings) {
  std::vector<TrialFix> Result;
  std::set<Span> Starts;
  for (const Diagnostic &D : Findings) {
    if (!D.hasFix() || !Starts.insert(D.Fix.front().Range).second)
      continue;
    const unsigned Begin =
        std::min(D.Highlight.Offset, D.Fix.front().Range.Offset);
    const unsigned End = std::max(D.Highlight.end(), D.Fix.back().Range.end());
    Result.push_back({D.Fix, {Begin, End - Begin}, D.Least > Level::All});
  }
  return Result;
}

class RoundTrial {
public:
  RoundTrial(Report &Round, const Readers &Units, const EditedTexts &Edited,
             bool WantNext, const Project &P, const Workers &Pool)
      : Round(Round), Units(Units), Edited(Edited), WantNext(WantNext), P(P),
        Pool(Pool) {}

  std::set<Diagnostic> run() {
    std::set<std::string> Untried;
    for (const std::string &Name : filesWithFixes(Round)) {
      withholdOverlapping(Round.findingsIn(Name));
      Untried.insert(Name);
    }
    // Without a withheld fix, the rest of its file is a new combination.
    while (!Untried.empty())
      Untried = tryFiles(Untried);
    std::set<Diagnostic> Result;
    for (const auto &[Unit, Findings] : Next)
      for (const Diagnostic *D : Findings)
        Result.insert(*D);
    return Result;
  }

private:
  /// Returns the files in which a fix was withheld.
  std::set<std::string> tryFiles(const std::set<std::string> &Names) {
    std::map<std::string, std::vector<TrialFix>> Fixes;
    for (const std::string &Name : filesWithFixes(Round))
      Fixes[Name] = trialFixesOf(Round.findingsIn(Name));
    const auto ReadsAnyOf = [](const Reader &R, const auto &Files) {
      return llvm::any_of(R.Files, [&](const std::string &Name) {
        return Files.contains(Name);
      });
    };
    std::vector<const Reader *> Asked;
    for (const Reader &R : Units.all())
      if (!R.Failed && ReadsAnyOf(R, Names)) {
        Next.erase(&R);
        if (ReadsAnyOf(R, Fixes))
          Asked.push_back(&R);
      }

    std::vector<std::vector<Objection>> Objections(Asked.size());
    tryAll(
        Asked.size(), [&](size_t I) { return taskFor(*Asked[I], Fixes); }, P,
        Pool,
        [&](size_t I, TrialResult Result) {
          Objections[I] = std::move(Result.Objections);
          for (Diagnostic &D : Result.Next)
            Next[Asked[I]].push_back(&*Proposed.insert(std::move(D)).first);
        });
    // In the order of the units, so that any number of jobs gives one reason.
    std::set<std::string> Changed;
    for (const auto &[R, OfUnit] : llvm::zip_equal(Asked, Objections))
      for (const Objection &O : OfUnit) {
        withhold(O, P.nameOf(R->What.File));
        Changed.insert(P.nameOf(O.Path));
      }
    return Changed;
  }

  TrialTask
  taskFor(const Reader &R,
          const std::map<std::string, std::vector<TrialFix>> &Fixes) const {
    TrialTask Result{.What = R.What,
                     .Texts = Units.overlayFor(R, Edited),
                     .IsWitness = Units.isWitness(R),
                     .WantNext = WantNext};
    for (const std::string &Name : R.Files)
      if (const auto InFile = Fixes.find(Name); InFile != Fixes.end()) {
        Result.Texts[P.pathOf(Name)] = Round.Sources.at(Name).text();
        Result.Fixes[P.pathOf(Name)] = InFile->second;
      }
    return Result;
  }

  void withhold(const Objection &O, const std::string &UnitName) {
    for (Diagnostic &D : Round.findingsIn(P.nameOf(O.Path)))
      if (D.Fix == O.Edits)
        withhold(D, O.Why, UnitName);
  }

  void withhold(Diagnostic &D, const Harm &Why, const std::string &UnitName) {
    switch (Why.Kind) {
    case Harm::Error: {
      const std::string Reason = "the edits would break '" + UnitName + "'";
      const std::string Message =
          "cannot fix '" + D.File + "': " + Reason + ": " + Why.Detail;
      if (Round.Errors.empty() || Round.Errors.back() != Message)
        Round.Errors.push_back(Message);
      return D.withhold(Reason);
    }
    case Harm::Warning:
      D.Notes.push_back(
          {D.File, D.Offset, "after the fix, Clang would say: " + Why.Detail});
      return D.withhold("it would add a warning to the build" +
                        (Why.Subject.empty() ? "" : " [" + Why.Subject + "]"));
    case Harm::Meaning:
      return D.withhold("it would change the meaning of " + Why.Subject + ": " +
                        Why.Detail);
    }
  }

  Report &Round;
  const Readers &Units;
  const EditedTexts &Edited;
  bool WantNext;
  const Project &P;
  const Workers &Pool;
  /// What any trial proposed. Many units propose the same in a header.
  std::set<Diagnostic> Proposed;
  /// What each unit proposed in its latest trial.
  std::map<const Reader *, std::vector<const Diagnostic *>> Next;
};

} // namespace

std::set<Diagnostic> tryRound(Report &Round, const Readers &Units,
                              const EditedTexts &Edited, bool WantNext,
                              const Project &P, const Workers &Pool) {
  return RoundTrial(Round, Units, Edited, WantNext, P, Pool).run();
}

TextEdits editsOf(const FindingRange &Findings) {
  std::set<TextEdit> Edits;
  for (const Diagnostic &D : Findings)
    Edits.insert(D.Fix.begin(), D.Fix.end());
  return {Edits.begin(), Edits.end()};
}

} // namespace fold
