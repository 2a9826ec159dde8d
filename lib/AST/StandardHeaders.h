// The headers of the C and C++ standard libraries declare the same things in
// every build. Any other system header may be one of several that an `#if` of
// the user's chooses among.

#ifndef FOLD_AST_STANDARDHEADERS_H
#define FOLD_AST_STANDARDHEADERS_H

#include "clang/Basic/SourceManager.h"

namespace fold {

/// \p FileName is without its directory.
bool isStandardHeaderName(llvm::StringRef FileName);

/// The place in the user's files that brings in \p Where: itself, or an
/// `#include` of a system header. Invalid if a standard header lies between.
clang::SourceLocation placeThatBringsIn(clang::SourceLocation Where,
                                        const clang::SourceManager &Sources);

} // namespace fold

#endif
