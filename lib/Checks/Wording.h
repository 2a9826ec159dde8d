// The pieces that the checks build their messages from, so that all of them
// quote code and show numbers alike. `suspect` starts a finding.

#ifndef FOLD_CHECKS_WORDING_H
#define FOLD_CHECKS_WORDING_H

#include "Checks/Collector.h"

namespace fold {

/// A suspicion at \p Token that underlines \p Underlined. In a macro it stands
/// in the definition, so that it is the same for every use.
Suspicion suspect(CheckId Kind, Level Least, clang::SourceLocation Token,
                  const clang::Expr &Underlined, std::string Message,
                  const clang::ASTContext &Context);

/// What one rule of a bug check has to say.
struct Complaint {
  Level Least;
  std::string Message;
  /// The note that shows concrete numbers.
  std::string Numbers;
  /// Further notes, such as a repair.
  std::vector<Note> Advice;
};

/// \p Found at the operator of \p E, which is its evidence.
Suspicion suspect(CheckId Kind, Complaint Found, const clang::Expr &E,
                  const clang::ASTContext &Context);

/// Where \p Token is written: in a file, be that in a macro's definition.
clang::SourceLocation writtenAt(clang::SourceLocation Token,
                                const clang::ASTContext &Context);

/// \p E in quotes.
std::string quoted(const clang::Expr &E, const clang::ASTContext &Context);

/// The name of \p T in quotes.
std::string quoted(clang::QualType T, const clang::ASTContext &Context);

/// "always true" or "never true".
std::string verdict(bool Result);

/// What \p P says, such as "'depth' only falls from '0'", and where.
std::string claimOf(const Premise &P, const clang::ASTContext &Context);
clang::SourceLocation locationOf(const Premise &P,
                                 const clang::ASTContext &Context);

/// \p Numerator / \p Denominator, with enough digits to show a fraction.
std::string spellRatio(const Integer &Numerator, const Integer &Denominator);

} // namespace fold

#endif
