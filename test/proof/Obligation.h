#ifndef FOLD_TEST_PROOF_OBLIGATION_H
#define FOLD_TEST_PROOF_OBLIGATION_H

#include "Simplify/Pattern.h"
#include <string>

namespace fold {

// A theory is SMT-LIB text that defines the sort `T` of a rule's type, and for
// each operation its value `NAME` and whether it is defined, `NAME-ok`.

std::string bitVectorTheory(Domain Kind, unsigned Width);
std::string integerTheory(Domain Kind, unsigned Width);
std::string floatTheory(unsigned ExponentBits, unsigned Precision,
                        Liberties Taken);
std::string realTheory(Liberties Taken);

/// What there is to prove of a rule.
struct Obligation {
  /// Asserts that the rule applies and that its left side is defined.
  std::string Premises;
  /// Asserts that its right side is undefined or differs.
  std::string Violation;
};

/// Nothing if \p Theory lacks an operation that \p R uses.
std::optional<Obligation> obligationOf(const Rule &R, llvm::StringRef Theory);

} // namespace fold

#endif
