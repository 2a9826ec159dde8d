// The checks that simplify an expression, from `fold-constant` to `fold-index`.
// They are one `Check`, since one derivation may take steps of all of them.

#include "AST/MacroArguments.h"
#include "Checks/Check.h"
#include "Checks/Fold/ArgumentCopies.h"
#include "Checks/Fold/Contrast.h"
#include "Checks/Fold/Derive.h"
#include "Checks/Fold/Justify.h"
#include "Checks/Fold/OtherSurroundings.h"
#include "Checks/Fold/Prefilter.h"
#include "Checks/Fold/UnsafeReassociation.h"
#include "Checks/Wording.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

/// Names the facts and the assumptions that the fix needs.
void explain(Finding &Found, Derivation &Done, const Printed &Text, Site &Here,
             CheckContext &Ctx) {
  for (const KnownFact &Needed : dropUnneeded(Done, Text, Here))
    Found.Notes.push_back(
        {locationOf(*Needed.Source, Ctx.context()),
         "the fix uses that " + claimOf(*Needed.Source, Ctx.context())});
  llvm::SmallVector<StringRef> Names;
  for (const Assumption A : AllAssumptions)
    if (Done.Assumed.contains(A))
      Names.push_back(nameOf(A));
  if (!Names.empty())
    Found.Message += ", assuming " + llvm::join(Names, " and ");
}

bool isInArgument(const Site &Here) {
  return Here.expression().getExprLoc().isMacroID();
}

/// The text of the expression, unless the preprocessor has a say in it.
std::optional<Extent> editableText(Site &Here, CheckContext &Ctx) {
  const Occurrence &Root = *Here.root();
  const std::optional<Extent> Whole = Here.terms().extentOf(*Root.Inner);
  if (!Whole || hasEmptyMacro(Root, *Whole, Here.terms()) ||
      Ctx.directives().reactToEdit(*Whole, isInArgument(Here)) ||
      Ctx.directives().touch(
          Ctx.sources()
              .getExpansionRange(Root.Inner->getSourceRange())
              .getAsRange()) ||
      Ctx.directives().parallelPragmas().prescribeForm(Here.at()) ||
      Ctx.directives().tightenArithmetic())
    return std::nullopt;
  return Whole;
}

void addEdit(Simplification &Result, const Printed &Text, Site &Here,
             const ASTContext &Context) {
  const std::string Placed = placed(Text, Here.use(), Result.Whole, Context);
  if (!keepsComments(Result.Whole, Placed, Context)) {
    Result.Found.Notes.push_back({Result.Found.Location,
                                  "there is no automatic fix, because it would "
                                  "remove or move a comment"});
    return;
  }
  Result.Edit = minimalEdit(Result.Whole, Placed, Context);
  Result.Found.Proposed =
      Fix{{{rangeOf(Result.Edit->Replaced, Context), Result.Edit->Text}}};
}

/// The finding for \p Done, or for as much of it as may be offered.
std::optional<Simplification> offer(Derivation &Done, Site &Here, Level Wanted,
                                    CheckContext &Ctx, Collector &Out) {
  if (Done.Steps.empty())
    return std::nullopt;
  const auto Reported = reportedPlaces(Here, Out);
  llvm::SmallVector<Term> Kept;
  if (Wanted < Level::All)
    for (const Occurrence *Place : Reported)
      Kept.push_back(Place->Value);
  const std::optional<Printed> Text = justify(Done, Kept, Here);
  const std::optional<Extent> Whole =
      Text ? editableText(Here, Ctx) : std::nullopt;
  if (!Text || !Whole || dropsObjectOfTask(*Text, Here) ||
      (Wanted < Level::All && !isAlikeInEveryBuild(Done, Here)))
    return std::nullopt;

  const ASTContext &Context = Ctx.context();
  const Expr &First = *Here.placeOf(Done.Steps.front().Origin).Inner;
  Simplification Result{
      {.Kind = checkFor(Done.groups()),
       .Least = Wanted,
       .Location = Ctx.sources().getFileLoc(First.getExprLoc()),
       .Highlight = rangeOf(*Whole, Context),
       .Message = contrast(textOf(*Whole, Context), "can be simplified to",
                           Text->Text)},
      &Here.expression(),
      *Whole};
  // What a higher level would add is only counted, or shown as a hint.
  if (Wanted == Ctx.options().Shown) {
    explain(Result.Found, Done, *Text, Here, Ctx);
    if (Wanted >= Level::All)
      Result.Found.Least = levelOf(Done, Here, Ctx);
  }
  for (const Occurrence *Place : Reported)
    if (!hasPart(Done.After, Place->Value))
      Result.Folded.push_back(Place->Inner);
  addEdit(Result, *Text, Here, Context);
  return Result;
}

bool isWorthLifting(const Expr &E, Level Wanted, CheckContext &Ctx,
                    const Request &Asked) {
  return Wanted >= Level::All || !Asked.UsePrefilters ||
         Ctx.options().Assume.contains(Assumption::NamedConstants) ||
         maySimplify(E, Ctx.context());
}

Note tooLarge(const Expr &E, const SourceManager &Sources) {
  return {Sources.getFileLoc(E.getExprLoc()),
          ("expression not simplified: it has more than " +
           Twine(MaxLiftDepth) + " levels or " + Twine(MaxLiftNodes) + " parts")
              .str()};
}

/// What is derived for the expression at \p Here, and what of that is offered.
struct Attempt {
  Derivation Done;
  std::optional<Simplification> Offered;
};

/// Nothing if the expression has no operator, or is too large. \p Out hears of
/// each limit that is met.
std::optional<Attempt> attempt(Level Wanted, Site &Here, CheckContext &Ctx,
                               Collector &Out) {
  const bool IsShown = Wanted == Ctx.options().Shown;
  if (!Here.root() && IsShown && Here.terms().wasTooLarge())
    Out.addSkipped(tooLarge(Here.expression(), Ctx.sources()));
  if (!Here.root() || Here.root()->Value->Operands.empty())
    return std::nullopt;
  Here.terms().usePendingEdits(Out.pendingEdits(Wanted));
  Attempt Result{derive(Here, Wanted, Ctx, Out)};
  Result.Offered = offer(Result.Done, Here, Wanted, Ctx, Out);
  Out.counts().GiveUps += IsShown && Result.Done.GaveUp ? 1 : 0;
  return Result;
}

void simplifyAt(Level Wanted, Site &Here, CheckContext &Ctx, Collector &Out) {
  if (!isWorthLifting(Here.expression(), Wanted, Ctx, Out.request()) ||
      Out.hasSimplified(Here.expression(), Wanted))
    return;
  std::optional<Attempt> Tried = attempt(Wanted, Here, Ctx, Out);
  if (!Tried)
    return;
  const Derivation &Done = Tried->Done;
  std::optional<Simplification> &Result = Tried->Offered;
  const bool IsShown = Wanted == Ctx.options().Shown;
  const bool TellsWhyNot =
      Wanted >= Level::All &&
      Ctx.options().Checks.contains(CheckId::UnsafeReassociation);
  if (!Result) {
    if (const std::optional<Suspicion> Refusal =
            TellsWhyNot ? explainRefusal(Here, Ctx) : std::nullopt)
      Out.add(*Refusal);
    return;
  }
  if (const std::optional<std::string> Shorter =
          TellsWhyNot && IsShown ? shorterStill(Done.After, Here)
                                 : std::nullopt)
    Result->Found.Notes.push_back({Result->Found.Location, *Shorter});
  if (IsShown && Out.request().OnDerivation)
    Out.request().OnDerivation(Result->Found, Done, Here);
  Out.add(std::move(*Result), Wanted);
}

class FoldCheck : public Check {
  void onExpression(Site &Here, CheckContext &Ctx, Collector &Out) override {
    for (const Level Wanted : Out.levels())
      if (isInArgument(Here) && Wanted >= Level::All)
        simplifyArgumentAt(Wanted, Here, Ctx, Out);
      else if (!isInArgument(Here) && Wanted > Level::Bugs)
        simplifyAt(Wanted, Here, Ctx, Out);
  }

  void simplifyArgumentAt(Level Wanted, Site &Here, CheckContext &Ctx,
                          Collector &Out) {
    const std::optional<unsigned> Count = countEditableCopies(
        Here.expression(), Ctx.options().Assume.contains(Assumption::OneBuild),
        Ctx.outlines(), Ctx.directives().conditionals());
    if (!Count)
      return;
    std::optional<Attempt> Tried = attempt(Wanted, Here, Ctx, Out);
    std::optional<Simplification> Result =
        Tried ? std::move(Tried->Offered) : std::nullopt;
    if (!Result || !Copies.agreeOn(*Result, Wanted, *Count, Ctx.context()))
      return;
    Result->Found.Least = Level::All;
    Out.add(std::move(*Result), Wanted);
  }

  ArgumentCopies Copies;
};

} // namespace

std::unique_ptr<Check> makeFoldCheck() { return std::make_unique<FoldCheck>(); }

} // namespace fold
