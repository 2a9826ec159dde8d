#include "AST/FileOutline.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/LiteralSupport.h"

using namespace clang;

namespace fold {
namespace {

/// How many bytes away on its line a comment may be, and still concern a token.
constexpr size_t CommentReach = 256;

template <typename Range>
ArrayRef<Range> overlapping(ArrayRef<Range> Sorted, ByteRange Text) {
  const Range *First = llvm::partition_point(
      Sorted, [&](const Range &R) { return R.End <= Text.Begin; });
  return {First, std::partition_point(First, Sorted.end(), [&](const Range &R) {
            return R.Begin < Text.End;
          })};
}

/// The name \p Written without line splices and universal character names.
StringRef plainName(StringRef Written, SourceLocation Where,
                    const ASTContext &Context, llvm::StringSaver &Saver) {
  if (!Written.contains('\\') && !Written.contains('?'))
    return Written;
  SmallString<32> Joined;
  SmallString<32> Expanded;
  expandUCNs(Expanded,
             Lexer::getSpelling(Where, Joined, Context.getSourceManager(),
                                Context.getLangOpts()));
  return Saver.save(Expanded.str());
}

/// Builds an outline from the raw tokens of a file, given one at a time.
class OutlineBuilder {
public:
  OutlineBuilder(const ASTContext &Context, llvm::BumpPtrAllocator &Storage)
      : Context(Context), Saver(Storage) {}

  void add(const Token &Next, ByteRange Text) {
    // A directive may follow a comment on its line.
    IsFirstOnLine |= Next.isAtStartOfLine();
    if (Next.is(tok::comment)) {
      Result.Comments.push_back(Text);
      return;
    }
    if (std::exchange(IsFirstOnLine, false) || Next.is(tok::eof)) {
      InDirective = Next.is(tok::hash);
      InHeaderName = false;
      if (InDirective)
        Result.Directives.push_back({Text, {}, {Result.Code.End, Text.End}});
    }
    if (InDirective)
      addToDirective(Next, Text);
    else
      addCode(Next, Text);
  }

  /// Whether Clang may take a `/*` on the present line for text: in a message,
  /// or in the angle brackets of a header's name.
  bool isInFreeText() const {
    if (!InDirective || IsFirstOnLine)
      return false;
    const Directive &Current = Result.Directives.back();
    return InHeaderName || Current.word(0) == "warning" ||
           (Current.word(0) == "pragma" && Current.word(1) == "mark");
  }

  FileOutline take() { return std::move(Result); }

private:
  void addToDirective(const Token &Next, ByteRange Text) {
    Directive &Current = Result.Directives.back();
    Current.End = Text.End;
    if (Next.isOneOf(tok::less, tok::greater))
      InHeaderName = Next.is(tok::less) && !Current.Words.empty() &&
                     (Current.isInclusion() ||
                      Current.Words.back().starts_with("__has_include") ||
                      Current.Words.back() == "__has_embed");
    if (Next.isNot(tok::raw_identifier))
      return;
    Current.Words.push_back(
        plainName(Next.getRawIdentifier(), Next.getLocation(), Context, Saver));
  }

  void addCode(const Token &Next, ByteRange Text) {
    for (; Followed < Result.Directives.size(); ++Followed)
      Result.Directives[Followed].NextToken = Text.Begin;
    for (; Surrounded < Followed && Next.isNot(tok::l_paren); ++Surrounded)
      Result.Directives[Surrounded].Surroundings.End = Text.Begin;
    if (Next.isNot(tok::l_paren))
      Result.Code.Begin = std::min(Result.Code.Begin, Text.Begin);
    if (!Next.isOneOf(tok::r_paren, tok::eof))
      Result.Code.End = Text.End;
  }

  const ASTContext &Context;
  llvm::StringSaver Saver;
  FileOutline Result;
  bool IsFirstOnLine = true;
  bool InDirective = false;
  bool InHeaderName = false;
  /// How many directives have their `NextToken`, and how many have the end of
  /// their `Surroundings`.
  size_t Followed = 0;
  size_t Surrounded = 0;
};

} // namespace

bool mayHoldDirective(StringRef Text) {
  return Text.contains('#') || Text.contains("%:") || Text.contains("?\?=");
}

bool Directive::opensConditional() const {
  return llvm::is_contained({"if", "ifdef", "ifndef"}, word(0));
}

bool Directive::isConditional() const {
  return opensConditional() ||
         llvm::is_contained({"elif", "elifdef", "elifndef", "else", "endif"},
                            word(0));
}

bool Directive::isInclusion() const {
  return llvm::is_contained({"include", "include_next", "import", "embed"},
                            word(0));
}

ArrayRef<ByteRange> FileOutline::commentsIn(ByteRange Text) const {
  return overlapping<ByteRange>(Comments, Text);
}

ArrayRef<Directive> FileOutline::directivesIn(ByteRange Text) const {
  return overlapping<Directive>(Directives, Text);
}

bool FileOutline::testsLanguage() const {
  const auto NamesLanguage = [](StringRef Word) {
    return llvm::is_contained(
               {"__cplusplus", "__GNUG__", "__CUDACC__", "__HIPCC__"}, Word) ||
           Word.starts_with("__cpp_");
  };
  return llvm::any_of(Directives, [&](const Directive &D) {
    return D.isConditional() && llvm::any_of(D.Words, NamesLanguage);
  });
}

FileOutline FileOutlines::lex(FileID File, ByteRange Text) {
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Buffer = Sources.getBufferOrFake(File).getBuffer();
  Lexer Raw(Sources.getLocForStartOfFile(File), Context.getLangOpts(),
            Buffer.begin(), Buffer.begin() + Text.Begin, Buffer.end());
  Raw.SetCommentRetentionState(true);
  OutlineBuilder Builder(Context, JoinedWords);
  Token Next;
  unsigned End = 0;
  do {
    Raw.LexFromRawLexer(Next);
    End = Raw.getCurrentBufferOffset();
    Builder.add(Next, {End - Next.getLength(), End});
    // Passing over the slash keeps the lexer from taking free text for a
    // comment.
    if (const StringRef Rest = Buffer.substr(End).ltrim(" \t");
        Builder.isInFreeText() && Rest.starts_with("/*"))
      Raw.seek(Rest.begin() + 1 - Buffer.begin(), /*IsAtStartOfLine=*/false);
  } while (Next.isNot(tok::eof) && End < Text.End);
  return Builder.take();
}

const FileOutline &FileOutlines::of(FileID File) {
  std::unique_ptr<FileOutline> &Entry =
      ByText[Context.getSourceManager().getBufferOrFake(File).getBufferStart()];
  if (!Entry)
    Entry = std::make_unique<FileOutline>(lex(File, {0, UINT_MAX}));
  return *Entry;
}

ArrayRef<CodeToken> FileOutlines::codeOf(FileID File) {
  const FileOutline &Outline = of(File);
  const auto [Entry, IsNew] = Code.try_emplace(&Outline);
  if (!IsNew)
    return Entry->second;
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Text = Sources.getBufferOrFake(File).getBuffer();
  llvm::StringSaver Saver(JoinedWords);
  bool FollowsChoice = false;
  const auto Read = [&](StringRef Part) {
    for (RawToken Next : tokenize(Part, Text, Context.getLangOpts())) {
      if (Next.Kind == tok::comment)
        continue;
      const unsigned Offset = Next.Text.begin() - Text.begin();
      if (Next.Kind == tok::raw_identifier)
        Next.Text = plainName(Next.Text, Sources.getComposedLoc(File, Offset),
                              Context, Saver);
      Entry->second.push_back(
          {Next, Offset, std::exchange(FollowsChoice, false)});
    }
  };
  unsigned From = 0;
  for (const Directive &Next : Outline.Directives) {
    Read(Text.slice(From, Next.Begin));
    FollowsChoice |= Next.choosesCode();
    From = Next.End;
  }
  Read(Text.substr(From));
  return Entry->second;
}

bool FileOutlines::mayHaveDirectiveIn(const Stmt &Body,
                                      bool (*Matches)(const Directive &)) {
  const std::optional<Extent> Text = extentOf(Body.getSourceRange(), Context);
  if (!Text || !mayHoldDirective(textOf(*Text, Context)))
    return !Text;
  return anyDirectiveIn(Text->File, {Text->Begin, Text->End}, Matches);
}

bool FileOutlines::anyDirectiveIn(FileID File, ByteRange Text,
                                  bool (*Matches)(const Directive &)) {
  if (ByText.contains(
          Context.getSourceManager().getBufferOrFake(File).getBufferStart()))
    return llvm::any_of(of(File).directivesIn(Text), Matches);
  return llvm::any_of(lex(File, Text).Directives, Matches);
}

SmallVector<StringRef> FileOutlines::commentsOnLine(SourceLocation Where) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
  const StringRef Buffer = Sources.getBufferData(File);
  StringRef Before = Buffer.take_front(Offset).take_back(CommentReach);
  Before = Before.substr(Before.find_last_of("\r\n") + 1);
  const StringRef After =
      Buffer.substr(Offset, CommentReach).take_until(isVerticalWhitespace);
  const ByteRange Line = {static_cast<unsigned>(Offset - Before.size()),
                          static_cast<unsigned>(Offset + After.size())};
  // Only a comment that ends here but began further back needs the whole file.
  SmallVector<StringRef> Result;
  if (Before.find("*/") < Before.find("/*")) {
    for (const ByteRange Comment : of(File).commentsIn(Line))
      Result.push_back(Buffer.slice(Comment.Begin, Comment.End));
    return Result;
  }
  for (const StringRef Part : {Before, After})
    if (Part.contains("/*") ||
        (Part.data() == After.data() && Part.contains("//")))
      for (const RawToken &Next : tokenize(Part, Buffer, Context.getLangOpts()))
        if (Next.Kind == tok::comment)
          Result.push_back(Next.Text);
  return Result;
}

} // namespace fold
