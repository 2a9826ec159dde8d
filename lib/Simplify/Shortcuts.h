// Most code cannot be simplified. The tests here, `isIrreducibleByShape` first,
// see that cheaply and spare it the search. A wrong answer can cost a
// simplification, but never causes one.

#ifndef FOLD_SIMPLIFY_SHORTCUTS_H
#define FOLD_SIMPLIFY_SHORTCUTS_H

#include "Simplify/Prover.h"

namespace fold {

/// Whether the outermost operation of \p T is as simple as `x / 2`, `i < n` or
/// `(a + b) / n`, so that the procedures would find nothing.
bool isIrreducibleByShape(Term T, llvm::ArrayRef<Fact> Facts,
                          const Semantics &Dialect);

/// Whether the condition \p T can go either way in spite of \p Facts.
bool isOpenByShape(Term T, llvm::ArrayRef<Fact> Facts,
                   const Semantics &Dialect);

/// Whether a search for a cheaper form of \p T would find nothing, given that
/// its operands are as simple as they get.
bool mirrorsNormalForm(Term T, NormalForm &Form);

/// Whether the normal form of the integer term \p T can differ from its text.
bool mayDifferFromNormalForm(Term T, const Prover &Here);

} // namespace fold

#endif
