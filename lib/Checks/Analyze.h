// The one entry point of the analysis, for every host: `analyze()` runs the
// checks over a translation unit, and returns what they find as plain data.

#ifndef FOLD_CHECKS_ANALYZE_H
#define FOLD_CHECKS_ANALYZE_H

#include "Checks/Finding.h"
#include "Config/Options.h"
#include <functional>
#include <vector>

namespace clang {
class ASTContext;
class Decl;
} // namespace clang

namespace fold {

struct Derivation;
class Site;

/// What a host knows about its input, and what it wants besides findings.
struct Request {
  /// The declarations to look at. If unset, the context's traversal scope.
  std::optional<llvm::ArrayRef<clang::Decl *>> Declarations;
  /// The input is preprocessor output, where a macro looks like a literal:
  /// report only what holds for the present values, and offer no edits.
  bool Preprocessed = false;
  /// Fill in `Analysis::Hidden`. That simplifies each expression once more.
  bool WantHidden = false;
  /// Fill in `Analysis::UnusedSuppressions`. That costs the same.
  bool WantUnusedSuppressions = false;
  /// The prefilters only save time. A test turns them off to show that.
  bool UsePrefilters = true;
  /// Sees why each simplification at the chosen level holds. The terms live
  /// only as long as the call.
  std::function<void(const Finding &, const Derivation &, Site &)> OnDerivation;
};

struct Statistics {
  /// Outermost arithmetic expressions in the user's code.
  unsigned Expressions = 0;
  /// Those that used up their work budget, and were simplified only in part.
  unsigned GiveUps = 0;
};

struct Analysis {
  /// In source order within each file, without those under a NOLINT comment.
  std::vector<Finding> Findings;
  /// What only a higher level reports.
  std::vector<Finding> Hidden;
  /// NOLINT comments that name one of our checks, yet suppress nothing at any
  /// level. The message quotes the comment.
  std::vector<Note> UnusedSuppressions;
  /// Expressions past a size limit. The message names the limit.
  std::vector<Note> Skipped;
  Statistics Counts;
};

/// Analyses all code outside system headers. Prints nothing, writes nothing and
/// keeps no state, so units can be analysed in parallel. Parts of the AST that
/// have errors are passed over.
Analysis analyze(clang::ASTContext &Context, const Options &Opts,
                 const Request &Asked = {});

} // namespace fold

#endif
