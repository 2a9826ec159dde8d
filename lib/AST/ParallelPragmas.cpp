#include "AST/ParallelPragmas.h"
#include "AST/ChosenText.h"
#include "AST/Walk.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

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

} // namespace

bool ParallelPragmas::occurIn(const Stmt &Body) {
  return Files.mayHaveDirectiveIn(Body, isParallelPragma);
}

ArrayRef<Directive> ParallelPragmas::pragmasBefore(const Stmt &S) {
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
bool ParallelPragmas::followsInlineDirective(const Stmt &S) {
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
         Macros.mayExpandTo(Next.Text, Markers)))
      return true;
  }
  return false;
}

/// Macros, attributes and included files can spell a directive in any number of
/// ways, so anything unusual before \p S counts.
bool ParallelPragmas::mayFollowUnseenDirective(const Stmt &S) {
  const auto [File, Offset] =
      Context.getSourceManager().getDecomposedExpansionLoc(S.getBeginLoc());
  const ArrayRef<CodeToken> Before = Files.codeBefore(File, Offset);
  return !leadsToStatement(Before) ||
         Files.anyDirectiveIn(File, {Before.back().Offset, Offset},
                              [](const Directive &D) {
                                return D.isInclusion() || isParallelPragma(D);
                              });
}

bool ParallelPragmas::prescribeForm(Ancestors At) {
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
