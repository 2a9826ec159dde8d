// Edits clangd's code actions, in the protocol's JSON. `demoteSuggestions`
// keeps an editor from applying a suggestion unasked, and `fixAllAction` joins
// the safe fixes into one action.

#ifndef FOLD_TOOL_CLANGD_CODEACTIONS_H
#define FOLD_TOOL_CLANGD_CODEACTIONS_H

#include "llvm/Support/JSON.h"

namespace fold {

inline constexpr llvm::StringLiteral FixAllKind = "source.fixAll";

/// clangd prefers a fix whenever it is the only one.
void demoteSuggestions(llvm::json::Array &Actions);

/// Whether a request's \p Context asks for `source.fixAll`, and for nothing
/// that clangd itself offers.
bool asksForFixAll(const llvm::json::Object &Context);

/// One action with the edits of the safe fixes among \p QuickFixes, or none.
llvm::json::Array fixAllAction(llvm::json::Array QuickFixes);

} // namespace fold

#endif
