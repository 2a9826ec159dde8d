// Prints an `Expression`, with the parentheses that its parts need in their new
// places. The entry point is `textOf`.

#ifndef FOLD_CHECKS_STATEMENTS_TEXT_H
#define FOLD_CHECKS_STATEMENTS_TEXT_H

#include "Checks/Statements/Body.h"

namespace fold::statements {

/// Whether the grammar, a compiler's warning or a reader asks for parentheses
/// around operand \p Index of \p Parent.
bool wantsGroup(const Expression &Parent, unsigned Index);
/// The same for a full expression.
bool keepsGroupAtTop(const Expression &Root, Slot Place);

/// The text for \p A. With \p OnOneLine, a blank takes the place of
/// each line break.
std::string textOf(const Action &A, bool OnOneLine);

/// The same in lines of about \p Width characters, broken before the outermost
/// operators. \p Break ends a line and indents the next.
std::string wrappedTextOf(const Action &A, size_t Width, llvm::StringRef Break);

} // namespace fold::statements

#endif
