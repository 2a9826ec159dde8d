// The pieces that the checks build their messages from, so that all of them
// quote code and show numbers alike. `suspect` starts a finding.

#ifndef FOLD_CHECKS_WORDING_H
#define FOLD_CHECKS_WORDING_H

#include "Checks/Collector.h"
#include "Validate/Counterexample.h"

namespace fold {

/// A suspicion at \p Token that underlines \p Underlined. In a macro it stands
/// in the definition, so that it is the same for every use.
Suspicion suspect(CheckId Kind, Level Least, clang::SourceLocation Token,
                  const clang::Expr &Underlined, std::string Message,
                  const clang::ASTContext &Context);

/// Where \p Token is written: in a file, be that in a macro's definition.
clang::SourceLocation writtenAt(clang::SourceLocation Token,
                                const clang::ASTContext &Context);

/// \p E in quotes.
std::string quoted(const clang::Expr &E, const clang::ASTContext &Context);

/// "with a = 1, b = 2 ", for the leaves of \p T; empty if it has none.
std::string withValues(const Input &Values, Term T, const Lifter &Names);

/// \p Numerator / \p Denominator, with enough digits to show a fraction.
std::string spellRatio(const Integer &Numerator, const Integer &Denominator);

} // namespace fold

#endif
