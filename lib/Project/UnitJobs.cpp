#include "Project/UnitJobs.h"
#include "Compile/Paths.h"
#include "Project/Answer.h"
#include "Project/Cache.h"
#include "Project/Job.h"
#include "llvm/ADT/Sequence.h"

using llvm::StringRef;

namespace fold {
namespace {

template <typename T>
llvm::Expected<T> fromAnswer(llvm::Expected<std::string> Answer) {
  if (!Answer)
    return Answer.takeError();
  return fromText<T>(*Answer);
}

Job jobFor(Job::Activity Kind, const Unit &U, const Project &P) {
  const RunOptions &Asked = P.settings();
  return {Kind,  P.prepared(U),    P,
          Asked, Asked.WantHidden, Asked.WantUnusedSuppressions};
}

void leaveOutUnasked(RunResults &Result, const Task &T, const ProjectTree &P) {
  for (auto &[Name, Record] : Result.Files)
    if (T.OnlyIn && !isWithinAny(P.pathOf(Name), *T.OnlyIn))
      for (Vote &V : Record.Votes)
        V.Wanted = false;
}

/// Names the result of \p J, apart from the files that it reads. What the user
/// asked to see is left out, so that a run over one folder finds the results of
/// a run over all. Nothing if the command is faulty.
std::optional<std::string> cacheKeyOf(Job J, const Cache &Known) {
  // This has the contents of response files.
  const auto Adapted =
      llvm::expectedToOptional(Command::adapt(J.What, J.Asked));
  if (!Adapted)
    return std::nullopt;
  std::vector<std::string> Parts = Adapted->arguments();
  // With the main file in the key, each branch of a project has its own entry.
  Parts.push_back(outcomeOf({Lookup::Contents, J.What.File}));
  if (J.Asked.Arguments.File)
    Parts.push_back(realPath(*J.Asked.Arguments.File));
  J.Asked.Paths.clear();
  J.Asked.BuildPath.clear();
  J.Asked.Root.clear();
  const ProjectTree Unnamed{J.Tree.Root, {}, J.Tree.BuildDirectory};
  std::erase_if(J.Tree.Named, [&](const std::string &Path) {
    return !Unnamed.whyForeign(Path);
  });
  Parts.push_back(toText(J));
  return Known.keyOf(Parts);
}

/// Adds \p Part, the results of \p T or the reason why there are none.
void addResults(const Task &T, llvm::Expected<RunResults> Part,
                const Project &P, RunResults &Into) {
  if (!Part) {
    Into.Failures.insert({P.nameOf(T.What.File),
                          llvm::toString(Part.takeError()), /*Crashed=*/true});
    return;
  }
  leaveOutUnasked(*Part, T, P);
  Into.merge(std::move(*Part));
}

/// Reads the answer of `analysisOf`, and stores it under \p Key, if set.
llvm::Expected<RunResults> takeAnalysis(llvm::Expected<std::string> Answer,
                                        const std::optional<std::string> &Key,
                                        Cache *Known) {
  if (!Answer)
    return Answer.takeError();
  const auto [Listed, Results] = StringRef(*Answer).split('\n');
  if (const auto Made = llvm::expectedToOptional(fromText<Lookups>(Listed));
      Made && Key)
    Known->store(*Key, *Made, Results);
  return parseResults(Results);
}

/// For a worker that gave no answer.
TrialResult objectToAll(const TrialFixes &Fixes, const std::string &Reason) {
  TrialResult Result;
  for (const auto &[Path, InFile] : Fixes)
    for (const TrialFix &Fix : InFile)
      Result.Objections.push_back({Path, Fix.Edits, {Harm::Error, "", Reason}});
  return Result;
}

} // namespace

void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into, Cache *Known,
               OverlayOf NewTextOf) {
  const auto JobOf = [&](size_t Index) {
    Job Analysis = jobFor(Job::Analyse, Tasks[Index].What, P);
    Analysis.IsWitness = Tasks[Index].isWitness();
    Analysis.WantLookups = Known != nullptr;
    if (NewTextOf)
      Analysis.NewText = NewTextOf(Index);
    return Analysis;
  };
  std::vector<std::pair<size_t, std::optional<std::string>>> Missed;
  for (const auto [Index, T] : llvm::enumerate(Tasks)) {
    auto Key = Known ? cacheKeyOf(JobOf(Index), *Known) : std::nullopt;
    if (const auto Stored = Key ? Known->find(*Key) : std::nullopt)
      addResults(T, parseResults(*Stored), P, Into);
    else
      Missed.emplace_back(Index, std::move(Key));
  }
  Pool.run(
      "analysing", Missed.size(),
      [&](size_t I) { return toText(JobOf(Missed[I].first)); },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        const auto &[Index, Key] = Missed[I];
        // A response file may have changed since the key was made.
        const bool Holds = Key && Key == cacheKeyOf(JobOf(Index), *Known);
        llvm::Expected<RunResults> Part =
            takeAnalysis(std::move(Answer), Holds ? Key : std::nullopt, Known);
        addResults(Tasks[Index], std::move(Part), P, Into);
      });
}

std::vector<std::vector<unsigned>> scanAll(llvm::ArrayRef<Unit> Units,
                                           llvm::ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool) {
  std::vector<std::vector<unsigned>> Read(Units.size());
  Pool.run(
      "following includes", Units.size(),
      [&](size_t I) {
        Job Scan = jobFor(Job::Scan, Units[I], P);
        Scan.Sought = Files;
        return toText(Scan);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        if (auto Found = llvm::expectedToOptional(
                fromAnswer<std::vector<unsigned>>(std::move(Answer))))
          Read[I] = std::move(*Found);
        else
          llvm::append_range(Read[I], llvm::seq<unsigned>(Files.size()));
      });
  return Read;
}

void tryAll(size_t Count, llvm::function_ref<TrialTask(size_t)> TaskOf,
            const Project &P, const Workers &Pool,
            llvm::function_ref<void(size_t, TrialResult)> Done) {
  Pool.run(
      "checking the edits", Count,
      [&](size_t I) {
        TrialTask Task = TaskOf(I);
        Job Trial = jobFor(Job::Try, Task.What, P);
        Trial.WantHidden = Trial.WantUnusedSuppressions = false;
        Trial.NewText = std::move(Task.Texts);
        Trial.IsWitness = Task.IsWitness;
        Trial.Fixes = std::move(Task.Fixes);
        Trial.WantNext = Task.WantNext;
        return toText(Trial);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        auto Result = fromAnswer<TrialResult>(std::move(Answer));
        Done(I, Result ? std::move(*Result)
                       : objectToAll(TaskOf(I).Fixes,
                                     llvm::toString(Result.takeError())));
      });
}

MacroCalls macroCallsIn(llvm::ArrayRef<Unit> Units, OverlayOf NewTextOf,
                        const Project &P, const Workers &Pool) {
  std::map<std::string, std::set<Span>> Found;
  Pool.run(
      "finding macros", Units.size(),
      [&](size_t I) {
        Job Search = jobFor(Job::FindMacroCalls, Units[I], P);
        Search.NewText = NewTextOf(I);
        return toText(Search);
      },
      [&](size_t I, llvm::Expected<std::string> Answer) {
        if (const auto InUnit = llvm::expectedToOptional(
                fromAnswer<MacroCalls>(std::move(Answer))))
          for (const auto &[Path, Calls] : *InUnit)
            Found[Path].insert(Calls.begin(), Calls.end());
        else
          for (const auto &[Path, Text] : NewTextOf(I))
            Found[Path].insert({0, static_cast<unsigned>(Text.size())});
      });
  MacroCalls Result;
  for (const auto &[Path, Calls] : Found)
    Result[Path].assign(Calls.begin(), Calls.end());
  return Result;
}

} // namespace fold
