#ifndef FOLD_PROJECT_ACTIONS_H
#define FOLD_PROJECT_ACTIONS_H

#include "Project/Frontend.h"
#include "Project/Project.h"
#include "Project/Survey.h"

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

Survey surveyUnit(const Task &T, const Project &P);

/// The positions in \p Files, which are paths, of those that \p U reads. This
/// only preprocesses.
std::vector<unsigned> filesReadBy(const Unit &U, const Project &P,
                                  llvm::ArrayRef<std::string> Files);

/// Why \p U does not compile with \p NewText; empty if it does.
std::string errorsIn(const Unit &U, const Project &P, const Overlay &NewText);

} // namespace fold

#endif
