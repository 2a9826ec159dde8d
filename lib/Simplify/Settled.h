#ifndef FOLD_SIMPLIFY_SETTLED_H
#define FOLD_SIMPLIFY_SETTLED_H

#include "Simplify/NormalForm.h"

namespace fold {

/// Whether a search for a cheaper form of \p T would find nothing, given that
/// its operands are as simple as they get. A wrong answer can cost a
/// simplification, but never make one.
bool isSettled(Term T, NormalForm &Form);

} // namespace fold

#endif
