#ifndef FOLD_PROJECT_PASSES_H
#define FOLD_PROJECT_PASSES_H

#include "Project/Actions.h"
#include "Project/Workers.h"

namespace fold {

// The actions, over many units in parallel.

/// Adds what \p Tasks show to \p Into.
void surveyAll(llvm::ArrayRef<Task> Tasks, const Project &P,
               const Workers &Pool, Survey &Into);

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
