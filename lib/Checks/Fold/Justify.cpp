#include "Checks/Fold/Justify.h"
#include "Edit/FitsContext.h"
#include "Lift/Retyping.h"
#include "Simplify/Reading.h"
#include "Simplify/Reproof.h"
#include "Validate/Refinement.h"

namespace fold {
namespace {

/// What a proof may rely on.
struct Conditions {
  llvm::SmallVector<KnownFact> Facts;
  Assumptions Assumed;
  TypeVariant Types;
};

Conditions conditionsFor(const Derivation &Done, Site &Here) {
  Conditions Result{.Assumed = Done.Assumed};
  if (!Done.Facts.empty())
    llvm::append_range(Result.Facts, Here.facts());
  return Result;
}

/// Whether \p Text may take the place of the expression under \p Given.
bool holdsUnder(const Conditions &Given, const Printed &Text, Site &Here) {
  Retyping Build(Here.terms(), Given.Types, Given.Assumed);
  TermPool &Pool = Build.pool();
  const Term Before = Build.termOf(*Here.root());
  const Term After = Build.termOf(*Text.Form);
  if (!fitsWhenRetyped(Here.use(), Before, After, Text, Pool))
    return false;
  const Type Seen = Here.use().IsCondition ? Type::boolean() : Before->Ty;
  Claim Stated{
      Pool.convert(Before, Seen), Pool.convert(After, Seen), {}, Given.Assumed};
  for (const KnownFact &Known : Given.Facts)
    if (const std::optional<Fact> Holds = Build.factOf(Known))
      Stated.Facts.push_back(*Holds);
  return proves(Stated, Pool);
}

bool holdsInEveryBuild(const Derivation &Done, const Printed &Text,
                       Site &Here) {
  const auto Variants = variantsOf(Here.terms().widthFamilies());
  Conditions Given = conditionsFor(Done, Here);
  return Variants && llvm::all_of(*Variants, [&](TypeVariant Types) {
           Given.Types = Types;
           return holdsUnder(Given, Text, Here);
         });
}

/// A function's flow is analysed once, with all assumptions. Whether \p Known
/// may have come from \p A is therefore told by its form.
bool mayComeFrom(const KnownFact &Known, Assumption A) {
  if (A == Assumption::Assertions)
    return Known.Source->Through == MacroView::Arguments;
  return A == Assumption::NamedConstants && Known.Holds.IsDefinition &&
         Known.Holds.Condition->right()->isKnown();
}

} // namespace

std::optional<Printed> justify(Derivation &Done, llvm::ArrayRef<Term> Kept,
                               Site &Here) {
  for (; !Done.Steps.empty(); Done.retreat()) {
    if (leavesDebris(Done.Before, Done.After) ||
        !llvm::all_of(Kept, [&](Term T) { return hasPart(Done.After, T); }))
      continue;
    std::optional<Printed> Text =
        print(Done.After, *Here.root(), Here.terms(), Here.use().IsCondition);
    if (Text &&
        isIndistinguishable(Here.use(), *Here.root(), Done.After, *Text,
                            Here.terms()) &&
        holdsInEveryBuild(Done, *Text, Here) &&
        !findCounterexample(Done, Here.terms().pool().semantics()))
      return Text;
  }
  return std::nullopt;
}

llvm::SmallVector<KnownFact> dropUnneeded(Derivation &Done, const Printed &Text,
                                          Site &Here) {
  Conditions Needed = conditionsFor(Done, Here);
  const auto Suffices = [&](const Conditions &Less) {
    const bool Holds = holdsUnder(Less, Text, Here);
    Needed = Holds ? Less : Needed;
    return Holds;
  };
  // Most fixes need no fact at all.
  if (Needed.Facts.size() < 2 || !Suffices({.Assumed = Needed.Assumed}))
    for (size_t Index = Needed.Facts.size(); Index-- > 0;) {
      Conditions Less = Needed;
      Less.Facts.erase(Less.Facts.begin() + Index);
      Suffices(Less);
    }
  for (const Assumption A : AllAssumptions)
    if (Needed.Assumed.contains(A) &&
        llvm::none_of(Needed.Facts,
                      [A](const KnownFact &F) { return mayComeFrom(F, A); })) {
      Conditions Less = Needed;
      Less.Assumed.erase(A);
      Suffices(Less);
    }
  Done.Facts = conditionsOf(Needed.Facts);
  Done.Assumed = Needed.Assumed;
  return Needed.Facts;
}

} // namespace fold
