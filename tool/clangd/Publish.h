// Stands between clangd and the editor, to say what clangd has no way to say
// for a check: that a diagnostic is ours, that it is a hint, that a fix changes
// a value, and `source.fixAll`. The entry point is `labelOurDiagnostics`.

#ifndef FOLD_TOOL_CLANGD_PUBLISH_H
#define FOLD_TOOL_CLANGD_PUBLISH_H

#include "Clangd.h"
#include <memory>

namespace fold {

/// The name of a diagnostic that is never published. It marks as a hint the one
/// with the same range whose check it names. That one thus keeps its own name,
/// by which clangd's `Suppress` knows it.
inline constexpr llvm::StringLiteral HintMarker = "fold-hint";

/// Ends the title of a fix that is only a suggestion.
inline constexpr llvm::StringLiteral SuggestionSuffix = " (changes the value)";

/// Passes all messages on to and from \p Editor.
std::unique_ptr<clang::clangd::Transport>
labelOurDiagnostics(std::unique_ptr<clang::clangd::Transport> Editor);

} // namespace fold

#endif
