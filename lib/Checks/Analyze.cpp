#include "Checks/Analyze.h"
#include "AST/Traversal.h"
#include "Checks/Bugs/BugChecks.h"
#include "Checks/Collector.h"
#include "Checks/Fold/FoldExpression.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace fold {
namespace {

/// A position that is the same in every inclusion of its file.
using Position = std::pair<const char *, unsigned>;

Position positionOf(SourceLocation Where, const SourceManager &Sources) {
  const auto [File, Offset] = Sources.getDecomposedLoc(Where);
  return {Sources.getBufferData(File).data(), Offset};
}

bool isSameFix(const std::optional<Fix> &A, const std::optional<Fix> &B,
               const SourceManager &Sources) {
  const auto Key = [&](const Edit &E) {
    return std::tuple(positionOf(E.Range.getBegin(), Sources),
                      positionOf(E.Range.getEnd(), Sources), E.Text);
  };
  return A && B && std::ranges::equal(A->Edits, B->Edits, {}, Key, Key);
}

/// Keeps one finding for each place and check, in the order of the source. A
/// file that is included twice is edited only where both inclusions agree.
/// \p Operators has the places of all operators that were visited.
std::vector<Collector::Entry> merged(std::vector<Collector::Entry> Entries,
                                     llvm::ArrayRef<SourceLocation> Operators,
                                     const SourceManager &Sources) {
  std::map<Position, std::set<SourceLocation>> Unconfirmed;
  for (const Collector::Entry &Next : Entries)
    if (Next.Found.Proposed)
      Unconfirmed[positionOf(Next.Anchor, Sources)];
  for (const SourceLocation Operator :
       Unconfirmed.empty() ? llvm::ArrayRef<SourceLocation>() : Operators)
    if (const auto Found = Unconfirmed.find(positionOf(Operator, Sources));
        Found != Unconfirmed.end())
      Found->second.insert(Operator);

  std::vector<Collector::Entry> Result;
  std::map<std::pair<Position, CheckId>, size_t> Firsts;
  for (Collector::Entry &Next : Entries) {
    const Position At = positionOf(Next.Anchor, Sources);
    const auto [First, IsNew] =
        Firsts.try_emplace({At, Next.Found.Kind}, Result.size());
    if (Next.Found.Proposed &&
        (IsNew || isSameFix(Next.Found.Proposed,
                            Result[First->second].Found.Proposed, Sources)))
      Unconfirmed[At].erase(Next.Anchor);
    if (IsNew)
      Result.push_back(std::move(Next));
  }
  llvm::erase_if(Result, [&](const Collector::Entry &E) {
    return E.Found.Proposed &&
           !Unconfirmed[positionOf(E.Anchor, Sources)].empty();
  });
  llvm::sort(Result, [](const Collector::Entry &A, const Collector::Entry &B) {
    return std::tuple(A.Found.Location, A.Found.Kind, A.Anchor) <
           std::tuple(B.Found.Location, B.Found.Kind, B.Anchor);
  });
  return Result;
}

/// Runs the checks on each expression, for the level asked for and, if need be,
/// for the highest.
class Driver {
public:
  Driver(ASTContext &Context, const Options &Opts, const Request &Asked)
      : Ctx(Context, Opts), Asked(Asked), Comments(Context.getSourceManager()) {
    Passes.reserve(2);
    Passes.emplace_back(Opts.Shown, true, Ctx, Comments);
    if (Opts.Shown != Level::All &&
        (Asked.WantHidden || Asked.WantUnusedSuppressions))
      Passes.emplace_back(Level::All, false, Ctx, Comments);
  }

  void visit(Ancestors At, bool IsInstantiated) {
    const Expr &E = *At.as<Expr>();
    if (E.containsErrors())
      return;
    const bool IsWritten = !IsInstantiated && !Asked.Preprocessed;
    if (isa<BinaryOperator>(E)) {
      add(checkConstant(At, Ctx));
      add(checkTruncation(At, !IsWritten, Ctx));
      add(IsWritten ? checkErasure(At, Ctx) : std::nullopt);
    }
    if (!IsWritten || E.getExprLoc().isMacroID())
      return;
    Operators.push_back(E.getExprLoc());
    if (!isOutermost(At, Ctx))
      return;
    ++Expressions;
    for (Collector &Next : Passes)
      Next.simplify(At);
  }

  Analysis finish() {
    Analysis Result{.Skipped = std::move(Passes.front().Skipped),
                    .Counts = {Expressions, Passes.front().GiveUps}};
    std::set<Position> Shown;
    for (Collector::Entry &Next :
         merged(std::move(Passes.front().Entries), Operators, Ctx.sources())) {
      Shown.insert(positionOf(Next.Anchor, Ctx.sources()));
      Result.Findings.push_back(std::move(Next.Found));
    }
    if (Asked.WantHidden && Passes.size() > 1)
      for (Collector::Entry &Next :
           merged(std::move(Passes.back().Entries), Operators, Ctx.sources()))
        if (!Shown.contains(positionOf(Next.Anchor, Ctx.sources())))
          Result.Hidden.push_back(std::move(Next.Found));
    if (Asked.WantUnusedSuppressions)
      Result.UnusedSuppressions = Comments.unused(Ctx.options().Checks);
    return Result;
  }

private:
  void add(const std::optional<Suspicion> &S) {
    for (Collector &Next : Passes)
      if (S)
        Next.add(*S);
  }

  CheckContext Ctx;
  const Request &Asked;
  UnitSuppressions Comments;
  std::vector<Collector> Passes;
  std::vector<SourceLocation> Operators;
  unsigned Expressions = 0;
};

} // namespace

Analysis analyze(ASTContext &Context, const Options &Opts,
                 const Request &Asked) {
  Driver Checks(Context, Opts, Asked);
  const auto Scope = Context.getTraversalScope();
  forEachExpression(Asked.Declarations.value_or(Scope), Context,
                    [&Checks](Ancestors At, bool IsInstantiated) {
                      Checks.visit(At, IsInstantiated);
                    });
  return Checks.finish();
}

} // namespace fold
