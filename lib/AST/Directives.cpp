#include "AST/Directives.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold {
namespace {

/// False only if \p Text lies within one line, between other tokens.
bool mayBeAtEndOfLine(const Extent &Text, const ASTContext &Context) {
  const StringRef Buffer = Context.getSourceManager().getBufferData(Text.File);
  const StringRef Before = Buffer.take_front(Text.Begin).rtrim(" \t\f\v(");
  const StringRef After = Buffer.drop_front(Text.End).ltrim(" \t\f\v)");
  return StringRef(Before.take_back().str() + After.take_front().str())
                 .find_first_of("\r\n/\\") != StringRef::npos ||
         textOf(Text, Context).find_first_of("\r\n") != StringRef::npos;
}

/// Whether \p Text, a whole file or some directives, seems to hold a pragma of
/// OpenMP or OpenACC whose name starts with \p Name.
bool hasParallelPragma(StringRef Text, StringRef Name = "") {
  constexpr StringRef Blanks = " \t\r\n\\";
  while (!(Text = Text.split("pragma").second.ltrim(Blanks)).empty())
    if ((Text.consume_front("omp") || Text.consume_front("acc")) &&
        Text.ltrim(Blanks).starts_with(Name))
      return true;
  return false;
}

bool mayTakeInnerLoops(StringRef Pragma) {
  return llvm::any_of(
      std::array{"collapse", "ordered", "tile", "sizes", "interchange"},
      [Pragma](StringRef Word) { return Pragma.contains(Word); });
}

} // namespace

const Directives::Table &Directives::tableOf(FileID File) {
  const auto [Entry, IsNew] = Tables.try_emplace(File);
  Table &Result = Entry->second;
  if (!IsNew)
    return Result;
  const StringRef Buffer = Context.getSourceManager().getBufferData(File);
  Lexer Raw(SourceLocation(), Context.getLangOpts(), Buffer.begin(),
            Buffer.begin(), Buffer.end());
  // Where a zone would begin, and where the current run of directives did.
  unsigned ZoneBegin = 0;
  std::optional<unsigned> Run;
  bool InDirective = false;
  bool InZone = false;
  for (Token Next; Raw.getBufferLocation() < Buffer.end();) {
    Raw.LexFromRawLexer(Next);
    const unsigned End = Raw.getCurrentBufferOffset();
    const unsigned Begin = End - Next.getLength();
    InDirective = Next.isAtStartOfLine() ? Next.is(tok::hash) : InDirective;
    if (InDirective && !std::exchange(InZone, true))
      Result.Zones.push_back({File, ZoneBegin, Begin});
    if (InZone)
      Result.Zones.back().End = Begin;
    if (InDirective) {
      Run = Run.value_or(Begin);
      continue;
    }
    if (Run && hasParallelPragma(Buffer.slice(*Run, Begin)))
      Result.Pragmas[Begin] = Buffer.slice(*Run, Begin);
    Run.reset();
    InZone &= Next.is(tok::l_paren);
    ZoneBegin = Next.is(tok::r_paren) ? ZoneBegin : End;
  }
  return Result;
}

bool Directives::touch(const Expr &E) {
  const std::optional<Extent> Text = extentOf(E.getSourceRange(), Context);
  if (!Text || !mayBeAtEndOfLine(*Text, Context))
    return !Text;
  const std::vector<Extent> &Zones = tableOf(Text->File).Zones;
  const auto Zone = llvm::partition_point(
      Zones, [&](const Extent &Z) { return Z.End < Text->Begin; });
  return Zone != Zones.end() && Zone->Begin <= Text->End;
}

StringRef Directives::pragmaBefore(const Stmt &S) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, Offset] =
      Sources.getDecomposedExpansionLoc(S.getBeginLoc());
  if (File.isInvalid())
    return {};
  const auto [Entry, IsNew] = MayHavePragmas.try_emplace(File);
  if (IsNew)
    Entry->second = hasParallelPragma(Sources.getBufferData(File));
  return Entry->second ? tableOf(File).Pragmas.lookup(Offset) : StringRef();
}

bool Directives::prescribeForm(Ancestors At) {
  bool InLoopHeader = false;
  for (; !At.empty(); At = At.parent()) {
    if (!At.statement() || At.parent().as<Expr>())
      continue;
    if (const auto *Loop = At.parent().as<ForStmt>();
        Loop && llvm::is_contained<const Stmt *>(
                    {Loop->getCond(), Loop->getInc()}, At.statement())) {
      if (!pragmaBefore(*Loop).empty())
        return true;
      InLoopHeader = true;
    }
    const StringRef Pragma = pragmaBefore(*At.statement());
    if (hasParallelPragma(Pragma, "atomic") ||
        (InLoopHeader && mayTakeInnerLoops(Pragma)))
      return true;
  }
  return false;
}

} // namespace fold
