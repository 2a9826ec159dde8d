// Corrects our diagnostics on their way from clangd to the editor. The entry
// point is `labelOurDiagnostics`.

#ifndef FOLD_TOOL_CLANGD_PUBLISH_H
#define FOLD_TOOL_CLANGD_PUBLISH_H

#include "Clangd.h"
#include <memory>

namespace fold {

/// Ends the check's name of a diagnostic that is to be published as a hint.
/// clangd has no other way for a check to ask for that severity.
inline constexpr llvm::StringLiteral HintSuffix = "-hint";

/// Passes all messages on to \p Editor, but labels our diagnostics as ours:
/// clangd credits them to clang-tidy and links to pages that LLVM does not
/// have.
std::unique_ptr<clang::clangd::Transport>
labelOurDiagnostics(std::unique_ptr<clang::clangd::Transport> Editor);

} // namespace fold

#endif
