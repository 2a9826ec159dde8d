#include "Checks/Fold/Derive.h"
#include "Checks/Fold/Intent.h"
#include "Checks/Fold/Justify.h"
#include "Checks/Fold/NarrowStore.h"
#include "Checks/Fold/OtherSurroundings.h"

using namespace clang;

namespace fold {
namespace {

/// A fix with steps of several groups is named after the first of them here.
constexpr std::pair<RuleGroup, CheckId> CheckOfGroup[] = {
    {RuleGroup::ErasedOperand, CheckId::ErasedOperand},
    {RuleGroup::Index, CheckId::Index},
    {RuleGroup::Logic, CheckId::Logic},
    {RuleGroup::Bitwise, CheckId::Bitwise},
    {RuleGroup::Reassociate, CheckId::Reassociate},
    {RuleGroup::Identity, CheckId::Identity},
    {RuleGroup::Reciprocal, CheckId::Reciprocal},
    {RuleGroup::Constant, CheckId::Constant}};

constexpr RuleGroups EveryGroup = RuleGroups().complement();
constexpr RuleGroups OnlyFromAll = {RuleGroup::ErasedOperand,
                                    RuleGroup::Reciprocal};

/// Whether \p T divides something that is made of local variables and
/// constants.
bool dividesLocals(Term T, const Lifter &Terms) {
  const auto MayBeBounded = [&](Term Leaf) {
    return !Leaf->HasEffects &&
           !isa_and_present<MemberExpr, ArraySubscriptExpr, UnaryOperator>(
               Terms.expressionOf(Leaf));
  };
  return T->Contains.intersects(DivisionOps) && anyPart(T, [&](Term Part) {
           return Part->isIn(DivisionOps) && Part->Ty.isInteger() &&
                  !Part->left()->isKnown() &&
                  llvm::all_of(leavesOf(Part->left()), MayBeBounded);
         });
}

/// Below `all`, only index arithmetic in a self-contained function draws on
/// facts. At `all`, a single sum or product does not: it would only have a
/// variable replaced by its value.
bool drawsOnFacts(Term T, Level Wanted, Site &Here) {
  if (Wanted < Level::All) {
    FactFlow *Flow = dividesLocals(T, Here.terms())
                         ? Here.unit().flowAt(Here.at())
                         : nullptr;
    return Flow && Flow->isSelfContained();
  }
  return T->Price.Operators > 1 || T->isIn(ComparisonOps) ||
         T->isIn(BranchOps) || T->isIn({Op::BitAnd, Op::ShiftRight});
}

/// The places that a `NOLINT` covers on any of their lines. Below `all`, also
/// the reported ones and those that look deliberate whatever is done to them.
llvm::SmallVector<FrozenPart> frozenParts(Site &Here, Level Wanted,
                                          CheckContext &Ctx, Collector &Out) {
  llvm::SmallVector<FrozenPart> Result;
  const auto Freeze = [&](const Occurrence &Place, RuleGroups Against) {
    if (!Against.empty())
      Result.push_back({Place.Value, Against});
    return false;
  };
  const bool HasNoLint =
      !Out.suppressedIn(Here.expression().getSourceRange()).empty();
  Here.root()->find([&](const Occurrence &Place) {
    if (HasNoLint)
      Freeze(Place, groupsOf(Out.suppressedIn(Place.Inner->getSourceRange())));
    if (Wanted < Level::All && !Place.Operands.empty() &&
        isDeliberatePlace(Place, Here.at(), Ctx))
      Freeze(Place, EveryGroup);
    return false;
  });
  if (Wanted < Level::All)
    for (const Occurrence *Reported : reportedPlaces(Here, Out))
      Reported->find(
          [&](const Occurrence &Place) { return Freeze(Place, EveryGroup); });
  return Result;
}

/// The note stands at the function, so the tool prints it once.
void reportDeepFunction(Site &Here, CheckContext &Ctx, Collector &Out) {
  if (const FactFlow *Flow = Ctx.flowAt(Here.at());
      Flow && Flow->variables().isTooDeep())
    Out.addSkipped(
        {Ctx.sources().getFileLoc(Here.at().function()->getLocation()),
         ("conditions not used: this function is nested more than " +
          Twine(MaxFunctionDepth) + " levels deep")
             .str()});
}

/// Replaces \p Done if more can go because a store keeps only the low bits.
void dropStoredMasks(Derivation &Done, const SimplifyOptions &How, Site &Here) {
  const std::optional<Type> Stored = narrowerStoredType(Here);
  if (!Stored || Here.expression().isValueDependent())
    return;
  TermPool &Pool = Here.terms().pool();
  Derivation Narrow = simplify(Pool.convert(Done.Before, *Stored), Pool, How);
  // Compilers warn of a constant that does not fit.
  if (Narrow.After->Price < Done.After->Price &&
      !Here.expression().isEvaluatable(Here.terms().context()) &&
      justify(Narrow, {}, Here) && Narrow.After->Price < Done.After->Price &&
      !Narrow.After->isKnown())
    Done = std::move(Narrow);
}

} // namespace

RuleGroups groupsOf(CheckSet Checks) {
  RuleGroups Result;
  for (const auto &[Group, Kind] : CheckOfGroup)
    if (Checks.contains(Kind))
      Result.insert(Group);
  return Result;
}

CheckId checkFor(RuleGroups Groups) {
  return llvm::find_if(CheckOfGroup,
                       [Groups](const auto &Entry) {
                         return Groups.contains(Entry.first);
                       })
      ->second;
}

llvm::SmallVector<const Occurrence *> reportedPlaces(Site &Here,
                                                     const Collector &Out) {
  llvm::SmallVector<const Occurrence *> Result;
  Here.root()->find([&](const Occurrence &Place) {
    if (Out.foldsFromAll(*Place.Inner))
      Result.push_back(&Place);
    return false;
  });
  return Result;
}

Derivation derive(Site &Here, Level Wanted, CheckContext &Ctx, Collector &Out) {
  const Term Written = Here.root()->Value;
  const auto ShowsNoIntent = [&](const Step &Next) {
    return Wanted >= Level::All ||
           !looksDeliberate(Next, Here.placeOf(Next.Origin), Here.at(),
                            Here.terms(), Ctx);
  };
  const llvm::SmallVector<FrozenPart> Frozen =
      frozenParts(Here, Wanted, Ctx, Out);
  const llvm::SmallVector<Fact> Facts = drawsOnFacts(Written, Wanted, Here)
                                            ? conditionsOf(Here.facts())
                                            : llvm::SmallVector<Fact>();
  if (Facts.empty() && Wanted == Ctx.options().Shown &&
      drawsOnFacts(Written, Wanted, Here))
    reportDeepFunction(Here, Ctx, Out);
  SimplifyOptions How{
      .Facts = Facts,
      .Disabled = groupsOf(Ctx.options().Checks).complement(),
      .Frozen = Frozen,
      .Permits = ShowsNoIntent,

      .UseShortcuts = Out.request().UsePrefilters,
      .IsCondition =
          Written->Contains.intersects({Op::Truth, Op::Select, Op::NotEqual}) &&
          Here.use().IsCondition,
      .Reciprocals = Wanted >= Level::All,
      .Thorough = Wanted >= Level::All};
  if (Wanted < Level::All)
    How.Disabled.insert(OnlyFromAll);
  Derivation Done = simplify(Written, Here.terms().pool(), How);
  // The search for macros is costly, so it waits until there is a result.
  if (Wanted < Level::All && !Facts.empty() && !Done.Steps.empty() &&
      Ctx.flowAt(Here.at())->mayNameMacro()) {
    How.Facts = {};
    Done = simplify(Written, Here.terms().pool(), How);
  }
  // Many facts can use up the budget that would have sufficed without them.
  if (Done.GaveUp && !How.Facts.empty()) {
    How.Facts = {};
    if (Derivation Bare = simplify(Written, Here.terms().pool(), How);
        Bare.After->Price <= Done.After->Price)
      Done = std::move(Bare);
  }
  if (How.Thorough && Written->Contains.contains(Op::BitAnd))
    dropStoredMasks(Done, How, Here);
  for (const Step &Next : Done.Withheld)
    Out.suppress(Here.placeOf(Next.Origin).Inner->getSourceRange(),
                 checkFor({Next.Group}));
  return Done;
}

Level levelOf(const Derivation &Done, Site &Here, CheckContext &Ctx) {
  const auto IsDeliberate = [&](const Step &Next) {
    const Occurrence &Place = Here.placeOf(Next.Origin);
    return Next.IsThorough || isDeliberatePlace(Place, Here.at(), Ctx) ||
           looksDeliberate(Next, Place, Here.at(), Here.terms(), Ctx);
  };
  const bool NeedsAll = Done.groups().intersects(OnlyFromAll) ||
                        (!Done.Facts.empty() &&
                         (!drawsOnFacts(Done.Before, Level::Cleanup, Here) ||
                          Ctx.flowAt(Here.at())->mayNameMacro())) ||
                        llvm::any_of(Done.Steps, IsDeliberate) ||
                        !isAlikeInEveryBuild(Done, Here);
  return NeedsAll ? Level::All : Level::Cleanup;
}

} // namespace fold
