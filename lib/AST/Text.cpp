#include "AST/Text.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using llvm::StringRef;

namespace fold {
namespace {

constexpr size_t MaxQuoted = 60;

std::optional<Extent> extentBetween(SourceLocation Begin, SourceLocation End,
                                    const SourceManager &Sources) {
  if (Begin.isInvalid() || End.isInvalid())
    return std::nullopt;
  const auto [File, From] = Sources.getDecomposedLoc(Begin);
  const auto [EndFile, To] = Sources.getDecomposedLoc(End);
  if (File != EndFile || To < From)
    return std::nullopt;
  return Extent{File, From, To};
}

SourceLocation endOfToken(SourceLocation Token, const ASTContext &Context) {
  return Lexer::getLocForEndOfToken(Token, 0, Context.getSourceManager(),
                                    Context.getLangOpts());
}

/// Clang's range of the vector literal `(float4)(x)` ends at `x`.
std::optional<Extent> withClosingParentheses(Extent Text,
                                             const ASTContext &Context) {
  int Open = 0;
  for (const RawToken &Next : tokenize(Text, Context))
    Open += Next.Kind == tok::l_paren ? 1 : Next.Kind == tok::r_paren ? -1 : 0;
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Buffer = Sources.getBufferData(Text.File);
  Lexer Rest(SourceLocation(), Context.getLangOpts(), Buffer.begin(),
             Buffer.begin() + Text.End, Buffer.end());
  for (Token Next; Open > 0; --Open) {
    Rest.LexFromRawLexer(Next);
    if (Next.isNot(tok::r_paren))
      return std::nullopt;
    Text.End = Rest.getCurrentBufferOffset();
  }
  return Text;
}

bool continuesWord(char C) {
  return isAsciiIdentifierContinue(C, true) || !isASCII(C) || C == '.' ||
         C == '\\';
}

/// Compilers allow these between the backslash of a line splice and its line's
/// end.
constexpr StringRef Blanks = " \t\f\v";
constexpr StringRef LineEnds = "\r\n";
constexpr StringRef BackslashTrigraph = "?\?/";

StringRef withoutLeadingSplices(StringRef Text) {
  StringRef Rest = Text;
  while (Rest.consume_front("\\") || Rest.consume_front(BackslashTrigraph)) {
    Rest = Rest.ltrim(Blanks);
    if (Rest.empty() || !isVerticalWhitespace(Rest.front()))
      break;
    Text = Rest = Rest.ltrim(LineEnds);
  }
  return Text;
}

StringRef withoutTrailingSplices(StringRef Text) {
  while (!Text.empty() && isVerticalWhitespace(Text.back())) {
    StringRef Rest = Text.rtrim(LineEnds).rtrim(Blanks);
    if (!Rest.consume_back("\\") && !Rest.consume_back(BackslashTrigraph))
      break;
    Text = Rest;
  }
  return Text;
}

} // namespace

std::optional<Extent> extentOf(SourceRange Tokens, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Begin = Tokens.getBegin();
  SourceLocation Last = Tokens.getEnd();
  if (Tokens.isInvalid() ||
      (Begin.isMacroID() &&
       !Lexer::isAtStartOfMacroExpansion(Begin, Sources, Context.getLangOpts(),
                                         &Begin)) ||
      (Last.isMacroID() && !Lexer::isAtEndOfMacroExpansion(
                               Last, Sources, Context.getLangOpts(), &Last)))
    return std::nullopt;
  const std::optional<Extent> Result =
      extentBetween(Begin, endOfToken(Last, Context), Sources);
  const LangOptions &Language = Context.getLangOpts();
  return Result && (Language.OpenCL || Language.AltiVec || Language.ZVector)
             ? withClosingParentheses(*Result, Context)
             : Result;
}

std::optional<Extent> spellingOf(const Expr &E, const ASTContext &Context) {
  const CharSourceRange Range = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(E.getSourceRange()),
      Context.getSourceManager(), Context.getLangOpts());
  return extentBetween(Range.getBegin(), Range.getEnd(),
                       Context.getSourceManager());
}

StringRef textOf(const Extent &S, const ASTContext &Context) {
  return Context.getSourceManager().getBufferData(S.File).slice(S.Begin, S.End);
}

CharSourceRange rangeOf(const Extent &S, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  return CharSourceRange::getCharRange(Sources.getComposedLoc(S.File, S.Begin),
                                       Sources.getComposedLoc(S.File, S.End));
}

bool isInWord(char C) {
  return llvm::isAlnum(C) || C == '_' || !llvm::isASCII(C);
}

std::string abridge(StringRef Text) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words);
  std::string Line = llvm::join(Words, " ");
  if (Line.size() <= MaxQuoted)
    return Line;
  // Only a word that would take up all of one side is cut in two.
  const auto CutAt = [&Line](size_t Wanted, int Step) {
    for (size_t At = Wanted; At > 0 && At < Line.size(); At += Step)
      if (!isInWord(Line[At - 1]) || !isInWord(Line[At]))
        return At;
    while (Wanted > 0 && Wanted < Line.size() &&
           (static_cast<unsigned char>(Line[Wanted]) & 0xC0) == 0x80)
      Wanted += Step;
    return Wanted;
  };
  const size_t Head = CutAt(MaxQuoted / 2, -1);
  const size_t Tail = CutAt(Line.size() - (MaxQuoted / 3), 1);
  return Line.substr(0, Head) + "..." + Line.substr(Tail);
}

std::string describe(const Expr &E, const ASTContext &Context) {
  if (const std::optional<Extent> Spelled = spellingOf(E, Context))
    return abridge(textOf(*Spelled, Context));
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  E.printPretty(Stream, nullptr, Context.getPrintingPolicy());
  return abridge(Text);
}

llvm::SmallVector<RawToken> tokenize(StringRef Text, StringRef Buffer,
                                     const LangOptions &Language) {
  Lexer Raw(SourceLocation(), Language, Buffer.begin(), Text.begin(),
            Buffer.end());
  Raw.SetCommentRetentionState(true);
  llvm::SmallVector<RawToken> Tokens;
  for (Token Next; Raw.getBufferLocation() < Text.end();) {
    Raw.LexFromRawLexer(Next);
    const char *Begin = Raw.getBufferLocation() - Next.getLength();
    if (Next.is(tok::eof) || Begin >= Text.end())
      break;
    Tokens.push_back({Next.getKind(), StringRef(Begin, Next.getLength())});
  }
  return Tokens;
}

llvm::SmallVector<RawToken> tokenize(const Extent &S,
                                     const ASTContext &Context) {
  return tokenize(textOf(S, Context),
                  Context.getSourceManager().getBufferData(S.File),
                  Context.getLangOpts());
}

bool hasLooseComma(StringRef Text, const LangOptions &Language) {
  if (!Text.contains(','))
    return false;
  const std::string Terminated = Text.str();
  int Depth = 0;
  for (const RawToken &Next : tokenize(Terminated, Terminated, Language))
    if (Next.Kind == tok::l_paren)
      ++Depth;
    else if (Next.Kind == tok::r_paren)
      --Depth;
    else if (Next.Kind == tok::comma && Depth <= 0)
      return true;
  return false;
}

bool isSameText(const std::string &A, const std::string &B,
                const LangOptions &Language) {
  const auto TokensOf = [&Language](const std::string &Text) {
    llvm::SmallVector<StringRef> Tokens;
    for (const RawToken &Next : tokenize(Text, Text, Language))
      if (Next.Kind != tok::comment)
        Tokens.push_back(Next.Text);
    return Tokens;
  };
  const auto IsSolid = [](char C) { return !llvm::isSpace(C); };
  if (!llvm::equal(llvm::make_filter_range(A, IsSolid),
                   llvm::make_filter_range(B, IsSolid)))
    return false;
  return A == B || TokensOf(A) == TokensOf(B);
}

bool wouldGlue(StringRef Left, StringRef Right) {
  // A line splice keeps nothing apart.
  Left = withoutTrailingSplices(Left);
  Right = withoutLeadingSplices(Right);
  if (Left.empty() || Right.empty())
    return false;
  const char A = Left.back();
  const char B = Right.front();
  if (continuesWord(A) && (continuesWord(B) || B == '"' || B == '\''))
    return true;
  // A word after a literal would be its suffix.
  if ((A == '"' || A == '\'') && continuesWord(B))
    return true;
  // `0xE+1` is one malformed number.
  if (StringRef("eEpP").contains(A) && (B == '+' || B == '-')) {
    size_t Start = Left.size();
    while (Start > 0 &&
           (continuesWord(Left[Start - 1]) || Left[Start - 1] == '\''))
      --Start;
    return isDigit(Left.substr(Start).ltrim('.').front());
  }
  constexpr llvm::StringLiteral Pairs[] = {
      "++", "--", "&&", "||", "<<", ">>", "->", "/*", "//",
      "*/", "::", "<:", ":>", "<%", "%>", "%:", "^^", "??"};
  return (B == '=' && StringRef("+-*/%&|^<>=!").contains(A)) ||
         llvm::any_of(Pairs, [&](StringRef Pair) {
           return Pair[0] == A && Pair[1] == B;
         });
}

} // namespace fold
