#ifndef FOLD_SIMPLIFY_PLAIN_H
#define FOLD_SIMPLIFY_PLAIN_H

#include "Algebra/Term.h"

namespace fold {

// Most code cannot be simplified. These tests of its shape alone spare it the
// normal form. A wrong answer can cost a simplification, but never make one.

/// Whether the outermost operation of \p T is as plain as `x / 2`, `i < n` or
/// `(a + b) / n`, so that the procedures would find nothing.
bool isPlain(Term T, llvm::ArrayRef<Fact> Facts, const Semantics &Rules);

/// Whether the condition \p T can go either way in spite of \p Facts.
bool isPlainlyOpen(Term T, llvm::ArrayRef<Fact> Facts, const Semantics &Rules);

} // namespace fold

#endif
