#include "Project/Reformat.h"
#include "Compile/Paths.h"
#include "Config/Options.h"
#include "clang/Format/Format.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::format {
/// clang-format's matcher for .clang-format-ignore, whose header is not
/// installed.
bool matchFilePath(llvm::StringRef Pattern, llvm::StringRef FilePath);
} // namespace clang::format

using llvm::StringRef;
namespace format = clang::format;
namespace tooling = clang::tooling;

namespace fold {
namespace {

/// Whether the nearest .clang-format-ignore names the file at \p Path.
bool isIgnored(StringRef Path) {
  namespace path = llvm::sys::path;
  for (StringRef Directory = path::parent_path(Path); !Directory.empty();
       Directory = path::parent_path(Directory)) {
    const auto Text = llvm::expectedToOptional(
        readFile(resolve(".clang-format-ignore", Directory)));
    if (!Text)
      continue;
    StringRef Lines = *Text;
    Lines.consume_front("\xEF\xBB\xBF");
    return llvm::any_of(llvm::split(Lines, '\n'), [&](StringRef Line) {
      Line = Line.trim();
      const bool IsNegated = Line.consume_front("!");
      return !Line.empty() && !Line.starts_with("#") &&
             format::matchFilePath(resolve(Line.ltrim(), Directory), Path) !=
                 IsNegated;
    });
  }
  return false;
}

llvm::Expected<format::FormatStyle> styleOf(const SourceFile &File,
                                            StringRef Style) {
  if (isIgnored(File.path()))
    return format::getNoStyle();
  return format::getStyle(Style, File.path(), /*FallbackStyle=*/"none",
                          File.text());
}

/// The tokens of \p Text, without its comments.
std::vector<Span> tokensOf(const std::string &Text,
                           const clang::LangOptions &Language) {
  const char *Begin = Text.c_str();
  clang::Lexer Lex({}, Language, Begin, Begin, Begin + Text.size());
  std::vector<Span> Tokens;
  clang::Token Next;
  for (Lex.LexFromRawLexer(Next); Next.isNot(clang::tok::eof);
       Lex.LexFromRawLexer(Next))
    Tokens.push_back(
        {Lex.getCurrentBufferOffset() - Next.getLength(), Next.getLength()});
  return Tokens;
}

/// Knows the edits of clang-format that would change a token. Some styles add
/// braces, split strings or move qualifiers.
class TokenGuard {
public:
  TokenGuard(StringRef Text, llvm::ArrayRef<Span> MacroCalls,
             clang::LangOptions TheLanguage)
      : Text(Text), Language(std::move(TheLanguage)),
        Tokens(tokensOf(Text.str(), Language)), Inside(Text.size() + 1) {
    for (const Span S : llvm::concat<const Span>(Tokens, MacroCalls))
      if (S.Length != 0 && S.end() <= Text.size())
        Inside.set(S.Offset + 1, S.end());
  }

  bool allows(const TextEdit &Edit) const {
    const auto IsBlank = [](StringRef Part) {
      return Part.find_first_not_of(" \t\r\n\\") == StringRef::npos;
    };
    return IsBlank(Text.substr(Edit.Range.Offset, Edit.Range.Length)) &&
           IsBlank(Edit.Text) && !Inside[Edit.Range.Offset] &&
           !(Edit.Text.empty() && joinsTokens(Edit.Range));
  }

private:
  bool joinsTokens(Span Gap) const {
    const auto After = llvm::partition_point(
        Tokens, [Gap](Span Token) { return Token.Offset < Gap.end(); });
    if (After == Tokens.begin() || After == Tokens.end())
      return false;
    const Span Before = *std::prev(After);
    const std::string Joined = (Text.slice(Before.Offset, Gap.Offset) +
                                Text.slice(Gap.end(), After->end()))
                                   .str();
    const std::vector<Span> Relexed = tokensOf(Joined, Language);
    return Relexed.empty() || Relexed.front().Length != Before.Length;
  }

  StringRef Text;
  clang::LangOptions Language;
  std::vector<Span> Tokens;
  /// Set for each offset strictly within a token or a macro call.
  llvm::BitVector Inside;
};

} // namespace

TextEdits layoutEdits(const SourceFile &Edited, const TextEdits &Made,
                      llvm::ArrayRef<Span> MacroCalls, StringRef StyleName) {
  const auto Style = llvm::expectedToOptional(styleOf(Edited, StyleName));
  if (!Style)
    return {};
  std::vector<tooling::Range> Written;
  unsigned Shift = 0;
  for (const TextEdit &Edit : Made) {
    Written.emplace_back(Edit.Range.Offset + Shift, Edit.Text.size());
    // This wraps round for an edit that shortens the text.
    Shift += Edit.Text.size() - Edit.Range.Length;
  }
  const TokenGuard Guard(Edited.text(), MacroCalls,
                         format::getFormattingLangOpts(*Style));
  TextEdits Result;
  for (const tooling::Replacement &R :
       format::reformat(*Style, Edited.text(), Written, Edited.path())) {
    TextEdit Edit{{R.getOffset(), R.getLength()}, R.getReplacementText().str()};
    if (Guard.allows(Edit) &&
        (Result.empty() || areInOrder({Result.back(), Edit})))
      Result.push_back(std::move(Edit));
  }
  return Result;
}

llvm::Error checkStyleOf(const SourceFile &File, StringRef Style) {
  return styleOf(File, Style).takeError();
}

llvm::Error checkStyleName(StringRef Style) {
  format::FormatStyle Known = format::getLLVMStyle();
  if (Style == "file" || Style.starts_with("file:") || Style.starts_with("{") ||
      format::getPredefinedStyle(Style, format::FormatStyle::LK_Cpp, &Known))
    return llvm::Error::success();
  return unknownName("format style", Style,
                     {"none", "file", "llvm", "gnu", "google", "chromium",
                      "microsoft", "mozilla", "webkit"});
}

} // namespace fold
