#ifndef FOLD_PLUGIN_TIDYCHECKS_H
#define FOLD_PLUGIN_TIDYCHECKS_H

#include "Checks/Analyze.h"
#include "clang-tidy/ClangTidyModule.h"

namespace clang {
class DiagnosticsEngine;
class SourceManager;
} // namespace clang

namespace fold {

/// A program that runs tidy checks: clang-tidy or clangd.
struct TidyHost {
  /// What to ask of the analysis; nothing if the unit is to be left alone.
  std::optional<Request> (*RequestFor)(const clang::DiagnosticsEngine &Parsing);
  /// Shows the result, or why there is none.
  void (*Report)(llvm::Expected<Analysis> Result,
                 const clang::SourceManager &Sources,
                 clang::tidy::ClangTidyContext &Tidy);
};

/// Registers each of our checks under its own name. However many are enabled,
/// a unit is analysed once.
void registerTidyChecks(clang::tidy::ClangTidyCheckFactories &Factories,
                        TidyHost Host);

} // namespace fold

#endif
