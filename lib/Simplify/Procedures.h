// The procedures: rewrites that, unlike the rules, compute their result and
// draw on what is known. `reason()` tries them at one operation.

#ifndef FOLD_SIMPLIFY_PROCEDURES_H
#define FOLD_SIMPLIFY_PROCEDURES_H

#include "Simplify/Candidates.h"
#include "Simplify/Simplify.h"

namespace fold {

/// The literal that the constant \p T can become.
Proposal foldConstant(Term T, TermPool &Pool);

/// The cheapest result of a procedure for the integer term \p T that \p Admits
/// accepts.
Proposal reason(Term T, Prover &Here, const SimplifyOptions &How,
                llvm::function_ref<bool(Term)> Admits);

} // namespace fold

#endif
