// The source text of expressions: where it lies, what its tokens are, and how a
// message quotes it. `extentOf` finds the text that an edit may replace.

#ifndef FOLD_AST_TEXT_H
#define FOLD_AST_TEXT_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/TokenKinds.h"

namespace fold {

/// Some bytes of one file.
struct Extent {
  clang::FileID File;
  unsigned Begin = 0;
  unsigned End = 0;

  bool contains(const Extent &Other) const {
    return File == Other.File && Begin <= Other.Begin && Other.End <= End;
  }
};

/// The text that expands to exactly \p Tokens. Nothing if they begin or end in
/// the middle of a macro.
std::optional<Extent> extentOf(clang::SourceRange Tokens,
                               const clang::ASTContext &Context);

/// Where \p E is spelled in one piece, be that in a macro's definition or in
/// its argument.
std::optional<Extent> spellingOf(const clang::Expr &E,
                                 const clang::ASTContext &Context);

llvm::StringRef textOf(const Extent &S, const clang::ASTContext &Context);
clang::CharSourceRange rangeOf(const Extent &S,
                               const clang::ASTContext &Context);

/// \p E on one line, for a message.
std::string describe(const clang::Expr &E, const clang::ASTContext &Context);

/// Whether \p C may be part of a name, a number or a multi-byte character.
bool isInWord(char C);

/// \p Text with each run of white space as one blank, and its middle left out
/// if it is long.
std::string abridge(llvm::StringRef Text);

struct RawToken {
  clang::tok::TokenKind Kind;
  llvm::StringRef Text;
};

/// The tokens and comments that begin in \p Text, without preprocessing.
/// \p Text must lie in \p Buffer, and \p Buffer must be null-terminated.
llvm::SmallVector<RawToken> tokenize(llvm::StringRef Text,
                                     llvm::StringRef Buffer,
                                     const clang::LangOptions &Language);
llvm::SmallVector<RawToken> tokenize(const Extent &S,
                                     const clang::ASTContext &Context);

/// Whether \p A and \p B have the same tokens, apart from space and comments.
bool isSameText(const std::string &A, const std::string &B,
                const clang::LangOptions &Language);

/// Whether \p Text has a comma outside parentheses, as `pair<A, B>` and
/// `{1, 2}` do. It would split a macro's argument, and a library's function may
/// be a macro under other options: glibc's `htonl` is one with `-O2`.
bool hasLooseComma(llvm::StringRef Text, const clang::LangOptions &Language);

/// Whether \p Left directly followed by \p Right could lex as other tokens than
/// the two apart.
bool wouldGlue(llvm::StringRef Left, llvm::StringRef Right);

} // namespace fold

#endif
