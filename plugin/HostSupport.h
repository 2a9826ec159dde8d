// What the compiler plugin, the clang-tidy module and clangd share. A host
// calls `analyzeInHost`, and then turns each finding into one of Clang's
// diagnostics.

#ifndef FOLD_PLUGIN_HOSTSUPPORT_H
#define FOLD_PLUGIN_HOSTSUPPORT_H

#include "Checks/AnalyzeUnit.h"
#include "Config/Configuration.h"
#include "clang/Basic/Diagnostic.h"

namespace fold {

inline constexpr llvm::StringLiteral Description =
    "Folds constants and finds truncation bugs";

/// Analyses the unit whose main file is \p MainFile, without the files that
/// \p Settings exclude. Code that comes from a precompiled header or a module
/// is left to the compilation that made it.
llvm::Expected<Analysis> analyzeInHost(clang::ASTContext &Context,
                                       llvm::StringRef MainFile,
                                       FileSettings &Settings, Request Asked,
                                       llvm::ArrayRef<Doubt> Doubted = {},
                                       CheckSet Enabled = everyCheck());

/// One fix-it for each edit.
llvm::SmallVector<clang::FixItHint, 1>
fixItsOf(const std::optional<Fix> &Change);

/// Adds the finding's underline and its safe fix.
void attach(const clang::DiagnosticBuilder &Diagnostic, const Finding &Found);

} // namespace fold

#endif
