// Reads an expression twice: as the compiler groups it, and as it looks, with
// each macro and each macro argument as one operand. See `groupingsOf`.

#ifndef FOLD_CHECKS_BUGS_MACROGROUPING_H
#define FOLD_CHECKS_BUGS_MACROGROUPING_H

#include "Lift/Lift.h"

namespace fold {

/// The expansions that a token lies in, outermost first. Each is known by where
/// its text starts: a macro's body, or a parameter in a body.
struct Expansion {
  clang::SourceLocation Start;
  bool IsArgument;

  bool operator==(const Expansion &) const = default;
};
using Nesting = llvm::SmallVector<Expansion, 4>;

Nesting nestingOf(clang::SourceLocation Token,
                  const clang::SourceManager &Sources);

/// The token of \p E, if \p E is an operator on numbers whose grouping is a
/// matter of precedence. Otherwise an invalid location.
clang::SourceLocation bindingToken(const clang::Expr &E);

/// The operator that has that token.
std::optional<WrittenOperator>
bindingOperator(const clang::Expr &E, const clang::SourceManager &Sources);

struct Groupings {
  Term Parsed;
  Term Apparent;
};

/// Nothing if some macro in \p Root is no expression of its own, as `* 1024`.
std::optional<Groupings> groupingsOf(const clang::Expr &Root, Lifter &Terms);

} // namespace fold

#endif
