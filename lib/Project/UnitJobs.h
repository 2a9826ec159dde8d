// What is done with a unit: analyse it, follow its includes, or parse it with
// edits. `surveyAll`, `scanAll` and `parseAll` send one job for each unit to a
// worker process, where `answerUnitJob` does it.

#ifndef FOLD_PROJECT_UNITJOBS_H
#define FOLD_PROJECT_UNITJOBS_H

#include "Compile/Frontend.h"
#include "Compile/Workers.h"
#include "Project/Project.h"
#include "Project/RunResults.h"

namespace fold {

/// A unit to analyse, and what the user wants to hear of it.
struct Task {
  Unit What;
  /// If set, only the findings in these files and directories are wanted.
  std::optional<std::vector<std::string>> OnlyIn;

  /// A witness only votes on the edits that others propose.
  bool isWitness() const { return OnlyIn && OnlyIn->empty(); }
};

/// Does the job that \p Text describes. This calls `compile`, and so belongs in
/// a process of its own.
llvm::Expected<std::string> answerUnitJob(llvm::StringRef Text);

/// Adds what \p Tasks show to \p Into.
void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into);

/// For each of \p Units, the positions in \p Files, which are paths, of those
/// that it reads. This only preprocesses. A unit whose scan crashes may read
/// anything, and is said to read all of \p Files.
std::vector<std::vector<unsigned>> scanAll(llvm::ArrayRef<Unit> Units,
                                           llvm::ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool);

/// For each of \p Units, why it does not compile with the text that \p
/// NewTextOf gives for its index; empty if it does.
std::vector<std::string> parseAll(llvm::ArrayRef<Unit> Units,
                                  llvm::function_ref<Overlay(size_t)> NewTextOf,
                                  const Project &P, const Workers &Pool);

} // namespace fold

#endif
