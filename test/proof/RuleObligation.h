// States a rule of the table in SMT-LIB, for every constant that it may match.

#ifndef FOLD_TEST_PROOF_RULEOBLIGATION_H
#define FOLD_TEST_PROOF_RULEOBLIGATION_H

#include "Simplify/Pattern.h"
#include "Validate/SmtLib.h"

namespace fold {

/// Nothing if \p Theory lacks an operation that \p R uses.
std::optional<Obligation> obligationOf(const Rule &R, llvm::StringRef Theory);

} // namespace fold

#endif
