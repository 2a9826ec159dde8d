// What is left of a macro's definition without the parts that cannot change a
// type: the values of numbers, and words such as `static` or `dllexport`. Two
// definitions of one shape are alike. The entry point is `shapeOf`.

#ifndef FOLD_AST_MACROSHAPE_H
#define FOLD_AST_MACROSHAPE_H

#include "AST/UserMacros.h"

namespace fold {

/// Whether \p Word gives a declaration a linkage, a calling convention or a
/// hint, and so says nothing of the type of a value.
bool isDecoration(llvm::StringRef Word);

/// The tokens of \p Body without decorations, and with each number replaced by
/// its kind and each parameter by its position. For plain arithmetic on
/// numbers, that is only the kinds of numbers, and the operators outside
/// parentheses.
llvm::SmallVector<std::string> shapeOf(const MacroBody &Body);

/// Whether \p Body has no word of its own, beyond decorations and other macros.
bool hasNoOwnWord(const MacroBody &Body, UserMacros &Macros);

} // namespace fold

#endif
