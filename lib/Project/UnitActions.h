// The frontend actions that a worker runs on a unit. `parseAction` builds the
// AST; `scanAction` and `macroCallAction` only preprocess.

#ifndef FOLD_PROJECT_UNITACTIONS_H
#define FOLD_PROJECT_UNITACTIONS_H

#include "Project/Recorder.h"
#include "clang/Frontend/FrontendAction.h"

namespace fold {

using Preparer = llvm::function_ref<void(clang::CompilerInstance &)>;
using Inspector =
    llvm::function_ref<void(clang::CompilerInstance &, const Readings &)>;

/// Calls \p Prepare, parses, and shows the result to \p Inspect.
std::unique_ptr<clang::FrontendAction> parseAction(Preparer Prepare,
                                                   Inspector Inspect);

/// Has \p CI treat those of the project's headers that come through `-isystem`
/// as the user's code. CMake's do so in the targets that use a library.
void claimSystemHeaders(clang::CompilerInstance &CI, const ProjectTree &P);

/// Adds to \p Found the position of each of \p Files that the unit reads.
std::unique_ptr<clang::FrontendAction>
scanAction(llvm::ArrayRef<std::string> Files, std::vector<unsigned> &Found);

/// For each path that \p Found has, lists where that file calls a macro with
/// arguments.
std::unique_ptr<clang::FrontendAction>
macroCallAction(std::map<std::string, std::vector<Span>> &Found);

} // namespace fold

#endif
