// A derivation in words, for a reader who asks why a fix holds. `accountOf`
// turns what `Request::OnDerivation` sees into text that outlives the terms.

#ifndef FOLD_CHECKS_FOLD_ACCOUNT_H
#define FOLD_CHECKS_FOLD_ACCOUNT_H

#include "Checks/Analyze.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace fold {

struct Account {
  /// One rewrite of one part of the expression.
  struct Line {
    std::string Name;
    std::string Before;
    std::string After;
    /// The named identities that a procedure applied.
    std::vector<std::string> Laws;
  };
  std::vector<Line> Steps;
  /// The conditions that the result needs.
  std::vector<std::string> Facts;
  Assumptions Assumed;
};

Account accountOf(const Derivation &Done, Site &Here);

/// "with x = -1 this gives 0, but 'x' gives -1": how \p Done goes wrong if only
/// \p Assumed holds, and only the facts whose source passes \p StillHolds.
std::optional<std::string>
showFailure(const Derivation &Done, Site &Here, Assumptions Assumed,
            llvm::function_ref<bool(clang::SourceLocation)> StillHolds);

} // namespace fold

#endif
