// What the names in some code say about it. Several signs of intent read them.

#ifndef FOLD_CHECKS_NAMES_H
#define FOLD_CHECKS_NAMES_H

#include "clang/AST/Expr.h"

namespace fold {

using Words = llvm::SmallVector<std::string>;

/// The words of the name of \p D, in lower case. Empty for null.
Words wordsOf(const clang::NamedDecl *D);
/// The same for the variable or the member that \p E is, or is an element of.
Words wordsOf(const clang::Expr &E);

/// Whether one of \p Wanted, or its plural, is among \p Name.
bool hasWord(const Words &Name, llvm::ArrayRef<llvm::StringRef> Wanted);

} // namespace fold

#endif
