#include "Checks/Collector.h"
#include "clang/Basic/SourceManager.h"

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

/// A fold that would bury a bug is reported as that bug.
void keepMessage(const Finding &Bug, Finding &Fold) {
  Finding Result = Bug;
  Result.Notes.push_back({Fold.Location, std::move(Fold.Message)});
  llvm::append_range(Result.Notes, Fold.Notes);
  Result.Proposed = std::move(Fold.Proposed);
  Fold = std::move(Result);
}

} // namespace

Collector::Collector(CheckContext &Ctx, const Request &Asked)
    : Ctx(Ctx), Asked(Asked), Comments(Ctx.sources()) {
  Lists.push_back({Ctx.options().Shown});
  if (Ctx.options().Shown < Level::All &&
      (Asked.WantHidden || Asked.WantUnusedSuppressions))
    Lists.push_back({Level::All});
}

llvm::SmallVector<Level, 2> Collector::levels() const {
  llvm::SmallVector<Level, 2> Result;
  for (const List &Next : Lists)
    Result.push_back(Next.Shown);
  return Result;
}

void Collector::add(const Suspicion &S) {
  const Finding &F = S.Found;
  const bool IsWanted =
      Ctx.options().Checks.contains(F.Kind) &&
      !Ctx.sources().isInSystemHeader(F.Location) &&
      !suppress(F.Location, F.Kind) &&
      !(S.Expansion.isValid() && suppress(S.Expansion, F.Kind));
  if (S.Evidence)
    (S.FoldsFromAll && IsWanted ? Foldable : Evidence).insert(S.Evidence);
  if (!IsWanted)
    return;
  Entry Next{F, F.Location, F.Location, S.Evidence};
  if (S.Expansion.isValid()) {
    Next.Use = S.Expansion;
    Next.Found.Notes.push_back({S.Expansion, "the macro is used here"});
  }
  for (List &Into : Lists)
    if (F.Least <= Into.Shown)
      Into.Entries.push_back(Next);
}

/// The edit of \p Outer includes the edits inside it, and answers the
/// suspicions whose evidence it folds. Their findings become part of its own.
void Collector::absorbInner(Simplification &Outer, List &Into) {
  const auto IsInside = [&](const Entry &E) {
    const auto [File, Offset] = Ctx.sources().getDecomposedLoc(E.Use);
    return Outer.Whole.contains({File, Offset, Offset});
  };
  const auto Absorb = [&](const Entry &E) {
    // One finding can tell of one bug, so any other stays on its own.
    const bool IsFolded =
        llvm::is_contained(Outer.Folded, E.Evidence) &&
        (Outer.Found.Least >= Level::All || E.Found.Least >= Level::All);
    if (IsFolded && E.Found.Least < Level::All)
      keepMessage(E.Found, Outer.Found);
    else if (IsFolded && Outer.Found.Least >= Level::All)
      Outer.Found.Kind = E.Found.Kind;
    if (E.Found.Proposed)
      llvm::append_range(Outer.Found.Notes, E.Found.Notes);
    return IsFolded || E.Found.Proposed;
  };
  // A bug may be reported at an operator further out, while its operands are
  // still being visited.
  constexpr size_t MaxStrays = 16;
  std::vector<Entry> &Entries = Into.Entries;
  size_t Strays = 0;
  const auto MayBeInside = [&](const Entry &E) {
    return IsInside(E) || (!E.Found.Proposed && ++Strays <= MaxStrays);
  };
  const auto First =
      std::find_if_not(Entries.rbegin(), Entries.rend(), MayBeInside).base();
  Entries.erase(
      std::remove_if(First, Entries.end(),
                     [&](const Entry &E) { return IsInside(E) && Absorb(E); }),
      Entries.end());
  Into.Applied.removeWithin(Outer.Whole);
}

void Collector::add(Simplification S, Level At) {
  if (Ctx.sources().isInSystemHeader(S.Found.Location))
    return;
  List &Into = listFor(At);
  if (!S.Folded.empty())
    S.Found.Least = std::max(S.Found.Least, Level::All);
  if (S.Edit) {
    absorbInner(S, Into);
    Into.Applied.add(S.Edit->Replaced, S.Edit->Text);
  }
  Into.Simplified.insert(S.Root->getExprLoc());
  const SourceLocation Anchor = Ctx.sources().getFileLoc(S.Root->getExprLoc());
  Into.Entries.push_back({std::move(S.Found), Anchor, Anchor});
}

std::vector<Finding> Collector::takeFixesIn(const Extent &Body) {
  const auto IsInside = [&](const Entry &E) {
    const auto [File, Offset] = Ctx.sources().getDecomposedLoc(E.Use);
    return Body.contains({File, Offset, Offset});
  };
  std::vector<Entry> &Entries = Lists.front().Entries;
  std::vector<Finding> Result;
  const auto Take = [&Result](const Entry &E) {
    if (E.Found.Proposed)
      Result.push_back(E.Found);
    return E.Found.Proposed.has_value();
  };
  const auto First =
      std::find_if_not(Entries.rbegin(), Entries.rend(), IsInside).base();
  Entries.erase(std::remove_if(First, Entries.end(), Take), Entries.end());
  return Result;
}

void Collector::addForFunction(Finding Found) {
  const SourceLocation Anchor = Found.Location;
  Lists.front().Entries.push_back({std::move(Found), Anchor, Anchor});
}

/// Whether this inclusion of its file may not have compiled the text at \p At:
/// a conditional encloses it, and no operator was met between the directives on
/// either side. `Operators` must be sorted.
bool Collector::mayBeSkipped(SourceLocation At) const {
  const auto [File, Offset] = Ctx.sources().getDecomposedLoc(At);
  const FileOutline &Outline = Ctx.outlines().of(File);
  const ArrayRef<Directive> Before = Outline.directivesIn({0, Offset});
  int Depth = 0;
  for (const Directive &D : Before)
    Depth += (D.opensConditional() ? 1 : 0) - (D.word(0) == "endif" ? 1 : 0);
  if (Depth <= 0 || Before.size() == Outline.Directives.size())
    return false;
  const auto FirstFrom = [&, File = File](unsigned From) {
    return llvm::lower_bound(Operators,
                             Ctx.sources().getComposedLoc(File, From));
  };
  return FirstFrom(Before.back().End) ==
         FirstFrom(Outline.Directives[Before.size()].Begin);
}

/// The place of \p Anchor in each inclusion that has to agree with its fix.
std::set<SourceLocation> Collector::readingsOf(SourceLocation Anchor) const {
  const auto [File, Offset] = Ctx.sources().getDecomposedLoc(Anchor);
  std::set<SourceLocation> Result;
  for (const FileID Entry :
       Ctx.directives().conditionals().inclusions().entriesOf(File))
    if (const SourceLocation At = Ctx.sources().getComposedLoc(Entry, Offset);
        At == Anchor || !mayBeSkipped(At))
      Result.insert(At);
  return Result;
}

/// Keeps one finding for each place and check, in the order of the source. A
/// file that is included twice is edited only where both inclusions agree.
std::vector<Collector::Entry>
Collector::merged(std::vector<Entry> Entries) const {
  const SourceManager &Sources = Ctx.sources();
  std::map<Position, std::set<SourceLocation>> Unconfirmed;
  for (const Entry &Next : Entries)
    if (Next.Found.Proposed)
      Unconfirmed[positionOf(Next.Anchor, Sources)].merge(
          readingsOf(Next.Anchor));

  std::vector<Entry> Result;
  std::map<std::pair<Position, CheckId>, size_t> Firsts;
  for (Entry &Next : Entries) {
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
  llvm::erase_if(Result, [&](const Entry &E) {
    return E.Found.Proposed &&
           !Unconfirmed[positionOf(E.Anchor, Sources)].empty();
  });
  llvm::sort(Result, [](const Entry &A, const Entry &B) {
    return std::tuple(A.Found.Location, A.Found.Kind, A.Anchor) <
           std::tuple(B.Found.Location, B.Found.Kind, B.Anchor);
  });
  return Result;
}

Analysis Collector::finish() {
  llvm::sort(Operators);
  Analysis Result{.Skipped = std::move(Skipped), .Counts = Counts};
  std::set<Position> Shown;
  for (Entry &Next : merged(std::move(Lists.front().Entries))) {
    Shown.insert(positionOf(Next.Anchor, Ctx.sources()));
    Result.Findings.push_back(std::move(Next.Found));
  }
  if (Asked.WantHidden && Lists.size() > 1)
    for (Entry &Next : merged(std::move(Lists.back().Entries)))
      if (!Shown.contains(positionOf(Next.Anchor, Ctx.sources())) &&
          !(Next.Found.Least <= Lists.front().Shown && Next.Found.Proposed))
        Result.Hidden.push_back(std::move(Next.Found));
  if (Asked.WantUnusedSuppressions)
    Result.UnusedSuppressions = Comments.unused(Ctx.options().Checks);
  return Result;
}

} // namespace fold
