#include "AST/Directives.h"
#include "AST/Walk.h"
#include "clang/Basic/SourceManager.h"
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
  return StringRef(Before.take_back().str() + After.take_front().str())
                 .find_first_of("\r\n/\\") != StringRef::npos ||
         textOf(Text, Context).find_first_of("\r\n") != StringRef::npos;
}

bool isParallelPragma(const Directive &D) {
  return D.word(0) == "pragma" && (D.word(1) == "omp" || D.word(1) == "acc");
}

bool isAtomicPragma(const Directive &D) {
  return isParallelPragma(D) && D.word(2) == "atomic";
}

/// Whether \p D also governs the loops inside the one that it stands before.
bool takesInnerLoops(const Directive &D) {
  return isParallelPragma(D) && llvm::any_of(D.Words, [](StringRef Word) {
           return llvm::is_contained(
               {"collapse", "ordered", "tile", "sizes", "interchange"}, Word);
         });
}

/// Whether \p S is like `x = x * y`, whose form matters if it is atomic.
bool mayBeAtomicUpdate(const Stmt &S, const ASTContext &Context) {
  const auto *Assignment = dyn_cast<BinaryOperator>(&S);
  return Assignment && Assignment->getOpcode() == BO_Assign &&
         anyBelow(*Assignment->getRHS(), [&](const Stmt &Part) {
           return isa<Expr>(Part) &&
                  isSameTree(cast<Expr>(Part),
                             *Assignment->getLHS()->IgnoreParens(), Context);
         });
}

/// Whether \p Code ends as it does before an ordinary statement: with another
/// statement, a label, or the head of a branch or a loop.
bool leadsToStatement(ArrayRef<CodeToken> Code) {
  int Depth = 0;
  for (const CodeToken &Next : llvm::reverse(Code)) {
    if (Depth == 0 && Next.Kind != tok::r_paren)
      return endsClause(Next.Kind) || Next.Kind == tok::colon ||
             llvm::is_contained(
                 {"if", "else", "for", "while", "do", "constexpr"}, Next.Text);
    Depth += Next.Kind == tok::r_paren ? 1 : 0;
    Depth -= Next.Kind == tok::l_paren ? 1 : 0;
  }
  return false;
}

/// Whether \p Text has `optimize("wrapv")`, `optimize("no-fast-math")` or the
/// like.
bool asksForStricterArithmetic(StringRef Text) {
  constexpr StringRef Word = "optimize";
  constexpr size_t Reach = 256;
  const llvm::Regex Options(
      R"(^_*[[:space:](\]*"[^;{]*(no-[a-z-]*(math|overflow)|wrapv|)"
      R"(rounding-math|trapping-math|signed-zeros|signaling-nans))");
  while (!(Text = Text.split(Word).second).empty())
    if (Options.match(Text.take_front(Reach)))
      return true;
  return false;
}

} // namespace

bool Directives::tightenArithmetic() {
  if (!TightensArithmetic)
    TightensArithmetic =
        llvm::any_of(Branches.macros().files(), [this](FileID File) {
          return asksForStricterArithmetic(
              Context.getSourceManager().getBufferData(File));
        });
  return *TightensArithmetic;
}

bool Directives::touch(SourceRange Tokens) {
  const std::optional<Extent> Text = extentOf(Tokens, Context);
  if (!Text || !mayBeAtEndOfLine(*Text, Context))
    return !Text;
  const std::vector<Directive> &All = Files.of(Text->File).Directives;
  const auto First = llvm::partition_point(All, [&](const Directive &D) {
    return D.Surroundings.End < Text->Begin;
  });
  return First != All.end() && First->Surroundings.Begin <= Text->End;
}

bool Directives::anyIn(const Stmt &Body, bool (*Matches)(const Directive &)) {
  const std::optional<Extent> Text = extentOf(Body.getSourceRange(), Context);
  if (!Text || !mayHoldDirective(textOf(*Text, Context)))
    return !Text;
  return Files.anyDirectiveIn(Text->File, {Text->Begin, Text->End}, Matches);
}

bool Directives::chooseCodeIn(const Stmt &Body) {
  return anyIn(Body, [](const Directive &D) { return D.choosesCode(); });
}

bool Directives::parallelise(const Stmt &Body) {
  return anyIn(Body, isParallelPragma);
}

/// Whether the word before \p Text may be a macro, which a `(` would invoke.
bool Directives::followsMacroName(const Extent &Text) {
  const ArrayRef<CodeToken> Before = Files.codeBefore(Text.File, Text.Begin);
  return !Before.empty() && Before.back().Kind == tok::raw_identifier &&
         (Context.Idents.get(Before.back().Text).hadMacroDefinition() ||
          Branches.macros().find(Before.back().Text));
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

ArrayRef<Directive> Directives::pragmasBefore(const Stmt &S) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, Offset] =
      Sources.getDecomposedExpansionLoc(S.getBeginLoc());
  if (File.isInvalid())
    return {};
  const auto [Entry, IsNew] = MentionsPragma.try_emplace(File);
  if (IsNew)
    Entry->second = Sources.getBufferData(File).contains("pragma");
  if (!Entry->second)
    return {};
  const ArrayRef<Directive> All = Files.of(File).Directives;
  const auto [First, Last] =
      std::ranges::equal_range(All, Offset, std::less(), &Directive::NextToken);
  return {First, Last};
}

/// Whether \p S follows `[[omp::directive(...)]]`, a `_Pragma`, or a macro that
/// may be one of these.
bool Directives::followsInlineDirective(const Stmt &S) {
  constexpr size_t Reach = 64;
  const StringRef Markers[] = {"omp", "acc", "_Pragma", "__pragma"};
  const auto [File, Offset] =
      Context.getSourceManager().getDecomposedExpansionLoc(S.getBeginLoc());
  if (File.isInvalid())
    return false;
  const ArrayRef<CodeToken> Before = Files.codeBefore(File, Offset);
  for (size_t Count = 1; Count <= std::min(Reach, Before.size()); ++Count) {
    const CodeToken &Next = Before[Before.size() - Count];
    if (endsClause(Next.Kind))
      break;
    // `omp` and `acc` are common names, but not before a colon.
    const bool IsName = Next.Text.size() == 3 &&
                        (Count == 1 || !(&Next + 1)->Text.starts_with(":"));
    if (Next.Kind == tok::raw_identifier &&
        ((llvm::is_contained(Markers, Next.Text) && !IsName) ||
         Branches.macros().mayExpandTo(Next.Text, Markers)))
      return true;
  }
  return false;
}

/// Macros, attributes and included files can spell a directive in any number of
/// ways, so anything unusual before \p S counts.
bool Directives::mayFollowUnseenDirective(const Stmt &S) {
  const auto [File, Offset] =
      Context.getSourceManager().getDecomposedExpansionLoc(S.getBeginLoc());
  const ArrayRef<CodeToken> Before = Files.codeBefore(File, Offset);
  return !leadsToStatement(Before) ||
         Files.anyDirectiveIn(File, {Before.back().Offset, Offset},
                              [](const Directive &D) {
                                return D.isInclusion() || isParallelPragma(D);
                              });
}

bool Directives::prescribeForm(Ancestors At) {
  bool InLoopHeader = false;
  for (; !At.empty(); At = At.parent()) {
    if (!At.statement() || At.parent().as<Expr>())
      continue;
    if (const auto *Loop = At.parent().as<ForStmt>();
        Loop && llvm::is_contained<const Stmt *>(
                    {Loop->getInit(), Loop->getCond(), Loop->getInc()},
                    At.statement())) {
      if (llvm::any_of(pragmasBefore(*Loop), isParallelPragma))
        return true;
      InLoopHeader = true;
    }
    if ((InLoopHeader || !At.as<ForStmt>()) && !At.parent().declaration() &&
        followsInlineDirective(*At.statement()))
      return true;
    // An atomic capture is a block of two statements.
    if (const auto *Block = At.parent().as<CompoundStmt>();
        mayBeAtomicUpdate(*At.statement(), Context) &&
        (mayFollowUnseenDirective(*At.statement()) ||
         (Block && Block->size() == 2 && At.parent().parent().statement() &&
          mayFollowUnseenDirective(*Block))))
      return true;
    const ArrayRef<Directive> Pragmas = pragmasBefore(*At.statement());
    if (llvm::any_of(Pragmas, isAtomicPragma) ||
        (InLoopHeader && llvm::any_of(Pragmas, takesInnerLoops)))
      return true;
  }
  return false;
}

} // namespace fold
