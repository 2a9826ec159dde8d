// What the user chooses for the analysis: the level, the checks and the
// assumptions. `Options` holds them, and the `parse` functions read their
// names.

#ifndef FOLD_CONFIG_OPTIONS_H
#define FOLD_CONFIG_OPTIONS_H

#include "Algebra/Assumption.h"
#include "Config/CheckId.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace fold {

llvm::StringRef nameOf(Level L);

/// What the user chose. The same options give the same findings in every host.
struct Options {
  Level Shown = Level::Cleanup;
  CheckSet Checks = everyCheck();
  Assumptions Assume;
  /// Valid globs for the names of locals that a program made up, besides those
  /// that end in a digit.
  std::vector<std::string> Temporaries;
};

llvm::Expected<Level> parseLevel(llvm::StringRef Name);

/// Reads a comma-separated list of assumptions, which may be empty.
llvm::Expected<Assumptions> parseAssumptions(llvm::StringRef List);

/// Applies comma-separated globs to \p Start in order, as clang-tidy does: a
/// leading '-' removes checks. A glob that matches no check is an error.
llvm::Expected<CheckSet> parseChecks(llvm::StringRef Globs, CheckSet Start);

/// The checks whose name matches \p Glob, in which '*' matches any text.
CheckSet checksMatching(llvm::StringRef Glob);

/// The error "unknown KIND 'NAME'", with the nearest of \p Known as a
/// suggestion, or all of them when none is near.
llvm::Error unknownName(llvm::StringRef Kind, llvm::StringRef Name,
                        llvm::ArrayRef<llvm::StringRef> Known);

} // namespace fold

#endif
