// Where the comments and the preprocessor directives of a file are, as Clang's
// lexer finds them. The AST has neither, and a host may have no preprocessor
// callbacks. `FileOutlines::of` lexes a file when it is first asked about.

#ifndef FOLD_AST_FILEOUTLINE_H
#define FOLD_AST_FILEOUTLINE_H

#include "AST/Text.h"
#include "clang/Basic/LLVM.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/StringSaver.h"
#include <memory>
#include <vector>

namespace fold {

/// The bytes of a file from `Begin` up to, but without, `End`.
struct ByteRange {
  unsigned Begin = 0;
  unsigned End = 0;
};

/// One directive, whether or not this build obeys it.
struct Directive : ByteRange {
  /// Its identifiers: `pragma`, `omp` and `atomic`, or `ifdef` and `NAME`.
  llvm::SmallVector<llvm::StringRef, 2> Words;
  /// Where the code before it ends, and where the code after it begins.
  /// Closing parentheses before it and opening ones after it count as no code.
  ByteRange Surroundings;
  /// The offset of the first token after it that is part of no directive.
  unsigned NextToken = 0;

  /// The word at \p Index, or an empty string if there are fewer.
  llvm::StringRef word(size_t Index) const {
    return Index < Words.size() ? Words[Index] : llvm::StringRef();
  }
  bool opensConditional() const;
  /// Whether it opens, continues or closes a conditional.
  bool isConditional() const;
  bool isInclusion() const;
  /// A conditional chooses code, and so does the search path for an inclusion.
  bool choosesCode() const { return isConditional() || isInclusion(); }
};

/// False only if \p Text has no `#`, nor the digraph or trigraph for it. This
/// spares the lexer.
bool mayHoldDirective(llvm::StringRef Text);

/// A token that is neither a comment nor part of a directive. A name's `Text`
/// is as the compiler compares it.
struct CodeToken : RawToken {
  unsigned Offset;
  /// A directive that chooses code stands between it and the token before.
  bool FollowsChoice;
};

/// The lists are in the order of the text, and include what `#if` skips.
struct FileOutline {
  std::vector<ByteRange> Comments;
  std::vector<Directive> Directives;
  /// Where the code begins and ends, without the parentheses that open at its
  /// beginning or close at its end.
  ByteRange Code = {UINT_MAX, 0};

  /// Whether it tests `__cplusplus` or another macro that only C++ has.
  bool testsLanguage() const;

  /// Those that overlap \p Text.
  llvm::ArrayRef<ByteRange> commentsIn(ByteRange Text) const;
  llvm::ArrayRef<Directive> directivesIn(ByteRange Text) const;
};

/// The outlines of a translation unit's files. A file is lexed at most once,
/// however often it is included.
class FileOutlines {
public:
  explicit FileOutlines(const clang::ASTContext &Context) : Context(Context) {}

  const clang::ASTContext &context() const { return Context; }
  const FileOutline &of(clang::FileID File);
  /// All the code of \p File, in every branch. Few questions need it, so it is
  /// no part of the outline.
  llvm::ArrayRef<CodeToken> codeOf(clang::FileID File);
  /// The part of that code which begins before \p Offset.
  llvm::ArrayRef<CodeToken> codeBefore(clang::FileID File, unsigned Offset) {
    const llvm::ArrayRef<CodeToken> All = codeOf(File);
    return {All.begin(),
            llvm::partition_point(All, [Offset](const CodeToken &T) {
              return T.Offset < Offset;
            })};
  }

  /// Whether \p Matches holds for a directive in \p Text, which begins with a
  /// token. This lexes no more of the file than that.
  bool anyDirectiveIn(clang::FileID File, ByteRange Text,
                      bool (*Matches)(const Directive &));
  /// The same for the text of \p Body. True also if that is part of a macro.
  bool mayHaveDirectiveIn(const clang::Stmt &Body,
                          bool (*Matches)(const Directive &));

  /// The text of the comments on the line of \p Where. On a very long line,
  /// which a program wrote, only those near \p Where count.
  llvm::SmallVector<llvm::StringRef>
  commentsOnLine(clang::SourceLocation Where);

private:
  FileOutline lex(clang::FileID File, ByteRange Text);

  const clang::ASTContext &Context;
  /// The key is the file's text, which all its inclusions share.
  llvm::DenseMap<const char *, std::unique_ptr<FileOutline>> ByText;
  llvm::DenseMap<const FileOutline *, std::vector<CodeToken>> Code;
  /// Holds the names that the file spells in another way.
  llvm::BumpPtrAllocator JoinedWords;
};

} // namespace fold

#endif
