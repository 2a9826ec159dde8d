// What the raw tokens of a clause or of a macro's body look like: whether they
// open a scope, and whether its names get out. Text that an `#if` skips has no
// syntax tree, so `ChosenNames` goes by these guesses.

#ifndef FOLD_AST_CLAUSESHAPE_H
#define FOLD_AST_CLAUSESHAPE_H

#include "AST/UserMacros.h"

namespace fold {

bool hasWord(llvm::ArrayRef<RawToken> Tokens, llvm::StringRef Word);

llvm::SmallVector<llvm::StringRef> wordsOf(llvm::ArrayRef<RawToken> Tokens);

/// `using namespace n`, `using enum e` or `inline namespace n`.
bool bringsInNames(llvm::ArrayRef<RawToken> Clause);

/// Whether the names in the braces after \p Head are known outside them too.
bool letsNamesOut(llvm::ArrayRef<RawToken> Head);

/// Whether an attribute or a macro in \p Head may hide that they are.
bool mayLetNamesOut(llvm::ArrayRef<RawToken> Head, UserMacros &Macros);

/// Whether \p Head is that of a class or an enumeration, and of no function.
bool definesType(llvm::ArrayRef<RawToken> Head);

/// Whether \p Expansion is one whole `do` statement or only groups in
/// parentheses, so that no name that it declares gets out.
bool keepsNamesIn(llvm::ArrayRef<RawToken> Expansion);

/// Whether \p Expansion opens or closes a bracket of the code round it.
bool isUnbalanced(llvm::ArrayRef<RawToken> Expansion);

/// Whether \p Tokens may have the captures of a lambda: brackets that follow no
/// operand.
bool mayBeginLambda(llvm::ArrayRef<RawToken> Tokens);

/// Whether a parameter of \p Body stands outside all parentheses, where its
/// argument may be a whole declaration.
bool passesTextOn(const MacroBody &Body);

/// A specialisation of a class. The library may consult
/// one for its arguments where no code names it, as it does `std::tuple_size`.
bool customises(llvm::ArrayRef<RawToken> Clause);

} // namespace fold

#endif
