// The part of `fold-constant-condition` that finds a test whose very form
// settles it, as `low < x < 9` and `kind == A || B` do.

#ifndef FOLD_CHECKS_BUGS_MISTYPEDTEST_H
#define FOLD_CHECKS_BUGS_MISTYPEDTEST_H

#include "Checks/Wording.h"

namespace fold {

/// Why the comparison \p E has one result: it compares a value with itself, or
/// the result of a test with a number that is neither 0 nor 1.
std::optional<Complaint> mistypedComparison(const clang::BinaryOperator &E,
                                            CheckContext &Ctx);

/// Why a constant in the chain of `&&` or `||` at \p Chain cannot be meant as a
/// test of its own.
std::optional<Complaint> strayConstant(const clang::BinaryOperator &Chain,
                                       CheckContext &Ctx);

} // namespace fold

#endif
