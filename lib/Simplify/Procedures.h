// The procedures: rewrites that, unlike the rules, compute their result and
// draw on what is known. `reason()` tries them at one operation.

#ifndef FOLD_SIMPLIFY_PROCEDURES_H
#define FOLD_SIMPLIFY_PROCEDURES_H

#include "Simplify/Prover.h"
#include "Simplify/RuleGroup.h"

namespace fold {

/// A term that could take the place of another; none if `Result` is null.
struct Proposal {
  Term Result = nullptr;
  llvm::StringRef Name;
  RuleGroup Group = RuleGroup::Constant;
};

/// The literal that the constant \p T can become.
Proposal foldConstant(Term T, TermPool &Pool);

/// The first result of a procedure for the integer term \p T that \p Admits
/// accepts. See `SimplifyOptions` for \p UseShortcuts.
Proposal reason(Term T, Prover &Here, bool UseShortcuts,
                llvm::function_ref<bool(Term)> Admits);

} // namespace fold

#endif
