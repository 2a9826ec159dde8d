// Asks the compiler whether fixes are safe in one unit. `tryFixes` parses the
// unit without and with them, compares the two, and if they differ, finds the
// fixes at fault by bisection. It runs in a worker process.

#ifndef FOLD_PROJECT_TRIAL_H
#define FOLD_PROJECT_TRIAL_H

#include "Compile/Frontend.h"
#include "Report/Diagnostic.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace fold {

struct TrialFix {
  TextEdits Edits;
  /// The code that it rewrites, which holds the edits.
  Span Region;
  /// It rewrites statements, and so may add and remove writes to locals.
  bool OfStatements = false;
};

/// The fixes to try, in order, by the real path of their file. None overlap.
using TrialFixes = std::map<std::string, std::vector<TrialFix>>;

/// A way in which the edited code is worse than the original.
struct Harm {
  enum Category : uint8_t { Error, Warning, Meaning };

  Category Kind = Error;
  /// For a warning its flag; otherwise the place that changed, if known.
  std::string Subject;
  /// Clang's message, or what changed.
  std::string Detail;
};

struct Objection {
  std::string Path;
  /// The edits of the fix at fault.
  TextEdits Edits;
  Harm Why;
};

/// What to do before a parse starts, and while its result is still there.
struct ParseHooks {
  llvm::function_ref<void(clang::CompilerInstance &)> Before;
  llvm::function_ref<void(clang::CompilerInstance &)> After;
};

/// Parses the unit with the given texts, and returns its errors. The last
/// argument is true for the one parse that has all the fixes.
using UnitParser =
    llvm::function_ref<std::string(const Overlay &, const ParseHooks &, bool)>;

/// The fixes that must be left out for the others to do no harm. \p Texts has
/// at least the files of \p Fixes. \p CountWarnings is false for a command that
/// turns all warnings off.
std::vector<Objection> tryFixes(const TrialFixes &Fixes, const Overlay &Texts,
                                bool CountWarnings, UnitParser Parse);

} // namespace fold

#endif
