#include "AST/Directives.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace fold {
namespace {

/// False only if \p Text lies within one line, between other tokens. This
/// spares the lexer.
bool mayBeAtEndOfLine(const Extent &Text, const ASTContext &Context) {
  const StringRef Buffer = Context.getSourceManager().getBufferData(Text.File);
  const StringRef Before = Buffer.take_front(Text.Begin).rtrim(" \t\f\v(");
  const StringRef After = Buffer.drop_front(Text.End).ltrim(" \t\f\v)");
  return Before.empty() || After.empty() ||
         StringRef(Before.take_back().str() + After.take_front().str())
                 .find_first_of("\r\n/\\") != StringRef::npos ||
         textOf(Text, Context).find_first_of("\r\n") != StringRef::npos;
}

/// Whether \p Text has a string such as `"wrapv"` or `"O2,no-fast-math"`.
bool quotesStricterOption(StringRef Text) {
  constexpr size_t Reach = 256;
  const llvm::Regex Option(
      R"("[-[:alnum:]=, ]*(no-[a-z-]*(math|overflow)|wrapv|)"
      R"(rounding-math|trapping-math|signed-zeros|signaling-nans)$)");
  // A search for each ending is much faster than the pattern is on all the
  // text.
  for (const StringRef End : {"-math", "-overflow", "wrapv", "-zeros", "-nans"})
    for (size_t At = Text.find(End); At != StringRef::npos;
         At = Text.find(End, At + 1))
      if (Option.match(Text.take_front(At + End.size()).take_back(Reach)))
        return true;
  return false;
}

/// Whether \p Text has `optimize("O2")` or the like, which undoes `-Ofast`.
bool setsOptimisationLevel(StringRef Text) {
  constexpr StringRef Word = "optimize";
  for (size_t At = Text.find(Word); At != StringRef::npos;
       At = Text.find(Word, At + 1)) {
    StringRef Rest = Text.substr(At + Word.size()).ltrim("_ \t(\\");
    const bool IsQuoted = Rest.consume_front("\"");
    if (!Rest.empty() && (llvm::isDigit(Rest.front()) ||
                          (IsQuoted && Rest.ltrim('-').starts_with("O"))))
      return true;
  }
  return false;
}

} // namespace

bool Directives::tightenArithmetic() {
  if (TightensArithmetic)
    return *TightensArithmetic;
  const SourceManager &Sources = Context.getSourceManager();
  const auto HasWord = [&](FileID File) {
    return Sources.getBufferData(File).contains("optimize");
  };
  std::vector<FileID> Texts = Branches.macros().filesAndCommandLine();
  const size_t OfUser = Texts.size();
  llvm::copy_if(Branches.macros().systemFiles(), std::back_inserter(Texts),
                HasWord);
  const auto AnyText = [&](bool (*Matches)(StringRef)) {
    return llvm::any_of(Texts, [&](FileID File) {
      return Matches(Sources.getBufferData(File));
    });
  };
  // A macro may bring the word and the string together.
  TightensArithmetic =
      (Texts.size() > OfUser || llvm::any_of(Texts, HasWord)) &&
      (AnyText(quotesStricterOption) ||
       (Context.getLangOpts().FastMath && AnyText(setsOptimisationLevel)));
  return *TightensArithmetic;
}

bool Directives::serveBothLanguages(FileID File) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto Tests = [&](FileID Next) {
    return Files.of(Next).testsLanguage() ||
           Sources.getBufferData(Next).contains("BEGIN_DECLS");
  };
  if (File == Sources.getMainFileID() && !Context.getLangOpts().IsHeaderFile) {
    if (!MainFileTestsLanguage)
      MainFileTestsLanguage = Tests(File);
    return *MainFileTestsLanguage;
  }
  if (!AnyFileTestsLanguage)
    AnyFileTestsLanguage = llvm::any_of(Branches.macros().files(), Tests);
  return *AnyFileTestsLanguage;
}

bool Directives::mentionVectorTypes() {
  const auto IsKeyword = [](StringRef Word) {
    return llvm::is_contained({"vector", "vector_size"}, Word.trim('_'));
  };
  const auto Mentions = [&](FileID File) {
    return Context.getSourceManager().getBufferData(File).contains("vector") &&
           (llvm::any_of(
                Files.codeOf(File),
                [&](const CodeToken &T) { return IsKeyword(T.Text); }) ||
            llvm::any_of(Files.of(File).Directives, [&](const Directive &D) {
              return !D.isInclusion() && llvm::any_of(D.Words, IsKeyword);
            }));
  };
  if (!MentionsVectors)
    MentionsVectors = llvm::any_of(Branches.macros().files(), Mentions);
  return *MentionsVectors;
}

bool Directives::touch(SourceRange Tokens) {
  const std::optional<Extent> Text = extentOf(Tokens, Context);
  if (!Text || !mayBeAtEndOfLine(*Text, Context))
    return !Text;
  const FileOutline &Outline = Files.of(Text->File);
  // Both ends of a file stand next to the `#include` that names it.
  if (Text->Begin <= Outline.Code.Begin || Outline.Code.End <= Text->End)
    return true;
  const std::vector<Directive> &All = Outline.Directives;
  const auto First = llvm::partition_point(All, [&](const Directive &D) {
    return D.Surroundings.End < Text->Begin;
  });
  return First != All.end() && First->Surroundings.Begin <= Text->End;
}

bool Directives::chooseCodeIn(const Stmt &Body) {
  return Files.mayHaveDirectiveIn(
      Body, [](const Directive &D) { return D.choosesCode(); });
}

/// Whether the word before \p Text may be a macro, which a `(` would invoke. So
/// may the last word of an invocation's expansion.
bool Directives::followsMacroName(const Extent &Text) {
  const ArrayRef<CodeToken> Before = Files.codeBefore(Text.File, Text.Begin);
  if (Before.empty())
    return false;
  if (Before.back().Kind == tok::r_paren)
    return Branches.text().endsInvocation(Text.File, Before.back().Offset);
  return Before.back().Kind == tok::raw_identifier &&
         Branches.macros().isEverMacro(Before.back().Text);
}

/// An edit of \p Text may join its lines, and so change each `__LINE__` from
/// there to the end of the last one. Two that differed may become equal.
bool Directives::spansLineNumbers(const Extent &Text) {
  const StringRef Numbers[] = {"__LINE__", "__builtin_LINE"};
  if (textOf(Text, Context).find_first_of("\r\n") == StringRef::npos)
    return false;
  const StringRef Buffer = Context.getSourceManager().getBufferData(Text.File);
  const size_t End =
      std::min(Buffer.find_first_of("\r\n", Text.End), Buffer.size());
  const ArrayRef<CodeToken> Code =
      Files.codeBefore(Text.File, End)
          .drop_front(Files.codeBefore(Text.File, Text.Begin).size());
  return llvm::any_of(Code, [&](const CodeToken &T) {
    return llvm::is_contained(Numbers, T.Text) ||
           Branches.macros().mayExpandTo(T.Text, Numbers);
  });
}

/// `__COUNTER__` and `_Pragma` do something merely by being expanded. In C++20,
/// `module` and `import` may begin a directive if they come to start a line.
bool Directives::hasActiveWord(const Extent &Text) {
  const StringRef Active[] = {"__COUNTER__", "_Pragma"};
  return llvm::any_of(tokenize(Text, Context), [&](const RawToken &Word) {
    return Word.Kind == tok::raw_identifier &&
           (llvm::is_contained(Active, Word.Text) ||
            Branches.macros().mayExpandTo(Word.Text, Active) ||
            (Context.getLangOpts().CPlusPlus &&
             llvm::is_contained({"module", "import"}, Word.Text)));
  });
}

} // namespace fold
