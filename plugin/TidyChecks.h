// Presents our checks as clang-tidy checks, for clang-tidy and for clangd. Each
// describes itself in a `TidyHost` and defines one `TidyRegistration`.

#ifndef FOLD_PLUGIN_TIDYCHECKS_H
#define FOLD_PLUGIN_TIDYCHECKS_H

#include "BuildDoubts.h"
#include "HostSupport.h"
#include "clang-tidy/ClangTidyModule.h"
#include "llvm/Support/Registry.h"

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
  CommandSource (*Commands)();
};

/// The value of the host's own option \p Name, which must hold a string.
std::string pathOptionOfHost(llvm::StringRef Name);

/// Registers each of our checks under its own name. However many are enabled,
/// a unit is analysed once.
void registerTidyChecks(clang::tidy::ClangTidyCheckFactories &Factories,
                        TidyHost Host);

/// A static object of this type adds our checks to the program.
template <const TidyHost &Host> class TidyRegistration {
  struct Module : clang::tidy::ClangTidyModule {
    void addCheckFactories(
        clang::tidy::ClangTidyCheckFactories &Factories) override {
      registerTidyChecks(Factories, Host);
    }
  };
  llvm::Registry<clang::tidy::ClangTidyModule>::Add<Module> Entry{"fold-module",
                                                                  Description};
};

} // namespace fold

#endif
