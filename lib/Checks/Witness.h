// Keeps the example inputs in messages possible. `constraintsOn` gives what an
// example must satisfy, and `withValues` puts it into words.

#ifndef FOLD_CHECKS_WITNESS_H
#define FOLD_CHECKS_WITNESS_H

#include "Checks/CheckContext.h"
#include "Validate/Counterexample.h"

namespace fold {

/// What the leaves of \p T, which was lifted from \p E at or below \p At, seem
/// to satisfy there: the facts, the values of variables that never change, and
/// the guards on all else. This is enough to rule out an example, but it proves
/// nothing.
llvm::SmallVector<Fact> constraintsOn(Term T, const clang::Expr &E,
                                      Ancestors At, Lifter &Terms,
                                      CheckContext &Ctx);

/// Whether a leaf of \p T is set by code that we do not see, so that an example
/// for it may be impossible.
bool hasLentLeaf(Term T, Ancestors At, const Lifter &Terms, CheckContext &Ctx);

/// "with a = 1, b = 2 ", for the leaves of \p T; empty if it has none. It
/// starts with "for example, " if `hasLentLeaf` holds.
std::string withValues(const Input &Values, Term T, Ancestors At,
                       const Lifter &Terms, CheckContext &Ctx,
                       llvm::StringRef Preposition = "with");

} // namespace fold

#endif
