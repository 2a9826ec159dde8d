#ifndef FOLD_PROJECT_UNITJOBS_H
#define FOLD_PROJECT_UNITJOBS_H

#include "Compile/Frontend.h"
#include "Compile/Workers.h"
#include "Project/Project.h"
#include "Project/RunResults.h"

namespace fold {

// What is done with one unit. Each of these calls `compile`, and so belongs in
// a process of its own.

/// A unit to analyse, and what the user wants to hear of it.
struct Task {
  Unit What;
  /// If set, only the findings in these files and directories are wanted.
  std::optional<std::vector<std::string>> OnlyIn;

  /// A witness only votes on the edits that others propose.
  bool isWitness() const { return OnlyIn && OnlyIn->empty(); }
};

RunResults surveyUnit(const Task &T, const Project &P);

/// The positions in \p Files, which are paths, of those that \p U reads. This
/// only preprocesses.
std::vector<unsigned> filesReadBy(const Unit &U, const Project &P,
                                  llvm::ArrayRef<std::string> Files);

/// Why \p U does not compile with \p NewText; empty if it does.
std::string errorsIn(const Unit &U, const Project &P, const Overlay &NewText);

// The actions, over many units in parallel.

/// Adds what \p Tasks show to \p Into.
void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, RunResults &Into);

/// For each of \p Units, `filesReadBy`. A unit whose scan crashes may read
/// anything, and is said to read all of \p Files.
std::vector<std::vector<unsigned>> scanAll(llvm::ArrayRef<Unit> Units,
                                           llvm::ArrayRef<std::string> Files,
                                           const Project &P,
                                           const Workers &Pool);

/// For each of \p Units, `errorsIn`.
std::vector<std::string> parseAll(llvm::ArrayRef<Unit> Units,
                                  const Overlay &NewText, const Project &P,
                                  const Workers &Pool);

} // namespace fold

#endif
