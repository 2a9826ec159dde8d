// Tells whether an expression in a macro's argument may be edited. The macro
// must treat the argument as a value and never as text. The entry point is
// `countEditableCopies`.

#ifndef FOLD_AST_MACROARGUMENTS_H
#define FOLD_AST_MACROARGUMENTS_H

#include "AST/Conditionals.h"
#include "clang/AST/Expr.h"

namespace fold {

/// Whether \p Token stands in a file, in an argument of a macro that puts it in
/// place without the help of another macro.
bool isDirectArgument(clang::SourceLocation Token,
                      const clang::SourceManager &Sources);

/// How many copies of \p E the macro makes in whose argument it is written. An
/// edit must suit each of them. Nothing if \p E is not to be edited at all.
/// \p IsOnlyBuild says that no `#if` can choose another definition.
std::optional<unsigned> countEditableCopies(const clang::Expr &E,
                                            bool IsOnlyBuild,
                                            FileOutlines &Files,
                                            Conditionals &Branches);

/// Whether \p Text has a comma that would end a macro's argument.
bool splitsArgument(const std::string &Text,
                    const clang::LangOptions &Language);

} // namespace fold

#endif
