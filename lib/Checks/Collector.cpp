#include "Checks/Collector.h"
#include "Checks/Fold/FoldExpression.h"
#include "Checks/Fold/Prefilter.h"
#include "Checks/Fold/UnsafeReassociation.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {

bool Collector::isWanted(const Finding &F) {
  return Ctx.options().Checks.contains(F.Kind) &&
         !Ctx.sources().isInSystemHeader(F.Location) &&
         !Comments.suppress(F.Location, F.Kind);
}

void Collector::add(const Suspicion &S) {
  const bool Wanted =
      S.Least <= Shown && isWanted(S.Found) &&
      !(S.Expansion.isValid() && Comments.suppress(S.Expansion, S.Found.Kind));
  // At `all` an erased operand is folded; no other evidence ever is.
  if (S.Evidence && !(S.Found.Kind == CheckId::ErasedOperand &&
                      Shown == Level::All && Wanted))
    Frozen.insert(S.Evidence);
  if (!Wanted)
    return;
  Entries.push_back({S.Found, S.Found.Location,
                     S.Expansion.isValid() ? S.Expansion : S.Found.Location});
  Entries.back().Found.Least = S.Least;
  if (S.Expansion.isValid())
    Entries.back().Found.Notes.push_back(
        {S.Expansion, "the macro is used here"});
}

/// One edit takes the place of those inside it, and of the warnings about the
/// erased operands that it folds.
void Collector::dropSuperseded(const Extent &Whole, Term Result,
                               const Occurrence &Root, Finding &Outer) {
  const auto IsInside = [&](const Entry &E) {
    const auto [File, Offset] = Ctx.sources().getDecomposedLoc(E.Use);
    return Whole.contains({File, Offset, Offset});
  };
  const auto IsFolded = [&](const Entry &E) {
    const Occurrence *Place = Root.find([&](const Occurrence &S) {
      return !S.Operands.empty() && S.Inner->getExprLoc() == E.Anchor;
    });
    return Place && !hasPart(Result, Place->Value);
  };
  const auto First =
      std::find_if_not(Entries.rbegin(), Entries.rend(), IsInside).base();
  Entries.erase(std::remove_if(First, Entries.end(),
                               [&](const Entry &E) {
                                 const bool IsErasure =
                                     E.Found.Kind == CheckId::ErasedOperand &&
                                     !E.Found.Proposed && IsFolded(E);
                                 if (IsErasure)
                                   Outer.Kind = CheckId::ErasedOperand;
                                 if (E.Found.Proposed)
                                   llvm::append_range(Outer.Notes,
                                                      E.Found.Notes);
                                 return IsErasure || E.Found.Proposed;
                               }),
                Entries.end());
  Applied.removeWithin(Whole);
}

void Collector::simplify(Ancestors At) {
  const Expr &E = *At.as<Expr>();
  const Assumptions Assume = Ctx.options().Assume;
  if (Shown == Level::Bugs || Rewritten.contains(E.getExprLoc()))
    return;
  Setting Given{Shown, Assume, {.Frozen = &Frozen, .Applied = &Applied}};
  if (Shown == Level::Cleanup && !Assume.contains(Assumption::NamedConstants))
    Given.Suspects = suspectOperators(E, Ctx.context());
  if (Given.Suspects && Given.Suspects->empty())
    return;
  const Decl *Function = At.function();
  Given.Lifting.KnowsLibrary = !Function || !Function->hasAttr<NoBuiltinAttr>();
  Rewrite Done(At, Given, Ctx);
  if (Done.terms().wasTooLarge())
    Skipped.push_back(
        {Ctx.sources().getFileLoc(E.getExprLoc()),
         ("expression not simplified: it has more than " + Twine(MaxLiftDepth) +
          " levels or " + Twine(MaxLiftNodes) + " parts")
             .str()});
  if (!Done.root())
    return;
  GiveUps += Done.derivation().GaveUp ? 1 : 0;

  std::optional<Simplification> Result =
      describeRewrite(Done, At, Given, Ctx, Explained);
  const bool Explains =
      Shown == Level::All &&
      Ctx.options().Checks.contains(CheckId::UnsafeReassociation);
  if (!Result) {
    if (const std::optional<Finding> Refusal =
            Explains ? explainRefusal(Done, Ctx) : std::nullopt)
      add({*Refusal, Level::All});
    return;
  }
  if (!isWanted(Result->Found))
    return;
  if (const std::optional<Note> Shorter =
          Explains && Explained ? noteShorterForm(Done) : std::nullopt)
    Result->Found.Notes.push_back(*Shorter);
  if (Result->Fix) {
    dropSuperseded(Result->Whole, Done.derivation().Result, *Done.root(),
                   Result->Found);
    Applied.add(Result->Fix->Replaced, Result->Fix->Text);
  }
  Result->Found.Least = Shown;
  Rewritten.insert(E.getExprLoc());
  Entries.push_back({std::move(Result->Found), E.getExprLoc(), E.getExprLoc()});
}

} // namespace fold
