#include "Checks/Fold/Justify.h"
#include "Algebra/BitIdioms.h"
#include "Checks/Fold/NarrowStore.h"
#include "Checks/Fold/OtherSurroundings.h"
#include "Edit/FitsContext.h"
#include "Edit/NewWarnings.h"
#include "Lift/OtherBuilds.h"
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
  /// If not set, the use is the one that was parsed.
  const UseContext *Use = nullptr;
};

Conditions conditionsFor(const Derivation &Done, Site &Here) {
  Conditions Result{.Assumed = Done.Assumed};
  if (!Done.Facts.empty())
    llvm::append_range(Result.Facts, Here.facts());
  return Result;
}

/// Whether only an integer compiles at \p At: a subscript, an offset or the
/// condition of a `switch`.
bool needsInteger(Ancestors At) {
  const Ancestors Consumer = At.consumer();
  const auto *Offset = Consumer.as<clang::BinaryOperator>();
  return Consumer.as<clang::ArraySubscriptExpr>() ||
         Consumer.as<clang::SwitchStmt>() ||
         (Offset && !Offset->isCommaOp() && Offset->getType()->isPointerType());
}

/// Whether \p Text may take the place of the expression under \p Given.
bool holdsUnder(const Conditions &Given, const Printed &Text, Site &Here) {
  Retyping Build(Here.terms(), Given.Types, Given.Assumed);
  TermPool &Pool = Build.pool();
  const Term Before = Build.termOf(*Here.root());
  // A build in which the old text does not compile is none.
  if (!Before || (Before->Ty.isFloat() && needsInteger(Here.at())))
    return true;
  const Term After = Build.termOf(*Text.Form);
  if (!After || !fitsWhenRetyped(Given.Use ? *Given.Use : Here.use(), Before,
                                 After, Text, Pool))
    return false;
  // A truth value that is used as a number must stay 0 or 1.
  const Type Seen = Here.use().IsCondition ? Type::boolean()
                    : Before->Ty.isBool() && !After->Ty.isBool()
                        ? Pool.semantics().promoted(After->Ty)
                        : Before->Ty;
  Claim Stated{
      Pool.convert(Before, Seen), Pool.convert(After, Seen), {}, Given.Assumed};
  for (const KnownFact &Known : Given.Facts)
    if (const std::optional<Fact> Holds = Build.factOf(Known))
      Stated.Facts.push_back(*Holds);
  if (proves(Stated, Pool))
    return true;
  const std::optional<Type> Stored = narrowerStoredType(Here);
  if (!Stored)
    return false;
  Stated.Before = Pool.convert(Stated.Before, *Stored);
  Stated.After = Pool.convert(Stated.After, *Stored);
  return proves(Stated, Pool);
}

/// Whether \p Text holds with the types, the declarations and the macros of
/// other builds. If there are too many types to try, \p Done has given up.
bool holdsInEveryBuild(Derivation &Done, Conditions Given, const Printed &Text,
                       Site &Here) {
  if (mayRoundOtherwise(Here, Given.Assumed))
    return false;
  if (Given.Assumed.contains(Assumption::OneBuild))
    return true;
  OtherBuilds Builds(*Here.root(), Here.at().owner(), Here.terms(),
                     Here.unit().directives().conditionals());
  const UseContext Use = useInEveryBuild(Here);
  if (Builds.changesPossibleEffect(*Text.Form) ||
      (Use.Sees < UseContext::ValueOnly && Builds.mayChangeRank(*Text.Form)) ||
      Builds.mayHaveClassOperand() || Builds.mayReplaceMathFunction() ||
      mayHaveUnseenNeighbours(Here) || mayTypeLiteralOtherwise(Here) ||
      mayCompareVectors(Here) || differsInOtherLanguage(Text, Here) ||
      !isIndistinguishable(Use, *Here.root(), Done.After, Text, Here.terms()))
    return false;
  const size_t FactCount = Given.Facts.size();
  llvm::erase_if(Given.Facts, [&](const KnownFact &Known) {
    return !Here.unit().flowAt(Here.at())->holdsInEveryBuild(*Known.Source);
  });
  if (Given.Facts.size() < FactCount && !holdsUnder(Given, Text, Here))
    return false;
  Builds.include(*Text.Form);
  const auto HoldsInEach = [&](Conditions Each) {
    std::optional<std::vector<TypeVariant>> Variants = Builds.variants();
    Done.GaveUp |= !Variants;
    return Variants && llvm::all_of(*Variants, [&](TypeVariant &Types) {
             Each.Types = std::move(Types);
             Each.Use = &Use;
             return holdsUnder(Each, Text, Here);
           });
  };
  // Most fixes need no facts, whose types would only add builds to try.
  const Conditions Bare{.Assumed = Given.Assumed};
  if (!Given.Facts.empty() && holdsUnder(Bare, Text, Here) && HoldsInEach(Bare))
    return true;
  for (const KnownFact &Known : Given.Facts)
    Builds.include(Known);
  return HoldsInEach(Given);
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
        hidesWrapping(Done.Before, Done.After,
                      Here.terms().pool().semantics()) ||
        !llvm::all_of(Kept, [&](Term T) { return hasPart(Done.After, T); }))
      continue;
    std::optional<Printed> Text =
        print(Done.After, *Here.root(), Here.terms(), Here.use().IsCondition);
    if (Text &&
        !Here.unit().restrictedEnumerations().anyUnnamedIn(Here.expression()) &&
        isIndistinguishable(Here.use(), *Here.root(), Done.After, *Text,
                            Here.terms()) &&
        !raisesWarning(Here.at(), Here.use(), *Here.root(), *Text,
                       Here.unit().lastingReads(),
                       Here.unit().directives().warnings(),
                       Here.terms().context()) &&
        holdsInEveryBuild(Done, conditionsFor(Done, Here), *Text, Here) &&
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
      if (A != Assumption::OneBuild ||
          holdsInEveryBuild(Done, Less, Text, Here))
        Suffices(Less);
    }
  Done.Facts = conditionsOf(Needed.Facts);
  Done.Assumed = Needed.Assumed;
  return Needed.Facts;
}

} // namespace fold
