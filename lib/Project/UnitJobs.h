// What is done with a unit: analyse it, follow its includes, or try out fixes.
// `surveyAll`, `scanAll` and `tryAll` send one job for each unit to a worker
// process, where `answerUnitJob` does it.

#ifndef FOLD_PROJECT_UNITJOBS_H
#define FOLD_PROJECT_UNITJOBS_H

#include "Compile/Frontend.h"
#include "Compile/Workers.h"
#include "Project/Project.h"
#include "Project/RunResults.h"
#include "Project/Trial.h"

namespace fold {

class Cache;

/// A unit to analyse, and what the user wants to hear of it.
struct Task {
  Unit What;
  /// If set, only the findings in these files and directories are wanted.
  std::optional<std::vector<std::string>> OnlyIn;

  /// A witness only votes on the edits that others propose.
  bool isWitness() const { return OnlyIn && OnlyIn->empty(); }
};

/// A unit in which to try out fixes.
struct TrialTask {
  Unit What;
  /// The text of the files with fixes, and of those that are already edited.
  Overlay Texts;
  TrialFixes Fixes;
  bool IsWitness = false;
  /// Fill in `TrialResult::Next`.
  bool WantNext = false;
};

struct TrialResult {
  std::vector<Objection> Objections;
  /// The findings with a fix in the code that results from all the fixes.
  std::vector<Diagnostic> Next;
};

/// Gives the texts that stand in for files in the unit with a given index.
using OverlayOf = llvm::function_ref<Overlay(size_t)>;

/// For each file by its real path, where macros are called with arguments.
using MacroCalls = std::map<std::string, std::vector<Span>>;

/// Does the job that \p Text describes. This calls `compile`, and so belongs in
/// a process of its own.
llvm::Expected<std::string> answerUnitJob(llvm::StringRef Text);

/// Adds what \p Tasks show to \p Into. With \p Known, only the units that it
/// lacks are analysed.
void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into, Cache *Known = nullptr,
               OverlayOf NewTextOf = nullptr);

/// For each of \p Units, the positions in \p Files, which are paths, of those
/// that it reads. This only preprocesses. A unit whose scan crashes may read
/// anything, and is said to read all of \p Files.
std::vector<std::vector<unsigned>> scanAll(llvm::ArrayRef<Unit> Units,
                                           llvm::ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool);

/// For each index below \p Count, runs `tryFixes` and gives the result to \p
/// Done. A unit whose trial crashes objects to all its fixes.
void tryAll(size_t Count, llvm::function_ref<TrialTask(size_t)> TaskOf,
            const Project &P, const Workers &Pool,
            llvm::function_ref<void(size_t, TrialResult)> Done);

/// The macro calls that any of \p Units sees in the texts of its overlay. If a
/// unit crashes, each of its texts is said to be one call.
MacroCalls macroCallsIn(llvm::ArrayRef<Unit> Units, OverlayOf NewTextOf,
                        const Project &P, const Workers &Pool);

} // namespace fold

#endif
