#include "Checks/Fold/FoldExpression.h"
#include "AST/MathCalls.h"
#include "Checks/Wording.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

bool givesSameText(Ancestors At, const Setting &Other, const Printed &Text,
                   CheckContext &Ctx) {
  const Rewrite Again(At, Other, Ctx);
  return Again.text() && Again.text()->Text == Text.Text;
}

/// Tries each of \p Families alone, and all together.
bool holdsAtOtherWidths(llvm::ArrayRef<WidthFamily> Families, Ancestors At,
                        Setting Given, const Printed &Text, CheckContext &Ctx) {
  constexpr size_t MaxFamilies = 8;
  const auto HoldsIfVaried = [&](WidthFamily Varied) {
    Given.Lifting.Varied = Varied;
    return llvm::all_of(std::array{Widths::Neighbouring, Widths::Unpromoted},
                        [&](Widths Other) {
                          Given.Lifting.Sizes = Other;
                          return givesSameText(At, Given, Text, Ctx);
                        });
  };
  return Families.size() <= MaxFamilies &&
         llvm::all_of(Families, HoldsIfVaried) &&
         (Families.size() < 2 || HoldsIfVaried(nullptr));
}

/// The assumptions without which the result would be another.
llvm::SmallVector<StringRef> neededAssumptions(const Printed &Text,
                                               llvm::ArrayRef<KnownFact> Facts,
                                               Ancestors At, Setting Given,
                                               CheckContext &Ctx) {
  llvm::SmallVector<StringRef> Names;
  for (const Assumption A : AllAssumptions) {
    if (!Given.Assume.contains(A))
      continue;
    Setting Without = Given;
    Without.Assume.erase(A);
    // The function's flow was analysed once, with all assumptions.
    const bool ShapedFacts = llvm::any_of(Facts, [&](const KnownFact &F) {
      return A == Assumption::Assertions
                 ? F.Source->Through == MacroView::Arguments
                 : A == Assumption::NamedConstants && F.Holds.IsDefinition &&
                       F.Holds.Condition->right()->isKnown();
    });
    if (!ShapedFacts && givesSameText(At, Without, Text, Ctx))
      Given = Without;
    else
      Names.push_back(nameOf(A));
  }
  return Names;
}

Note noteOn(const Premise &P, const ASTContext &Context) {
  const std::string Source = quoted(*P.Source, Context);
  const std::string Variable =
      P.Variable ? "'" + P.Variable->getNameAsString() + "'" : "";
  const std::string Claims[] = {Source + " holds", Source + " is false",
                                Variable + " is " + Source,
                                Variable + " only rises from " + Source,
                                Variable + " only falls from " + Source};
  return {Context.getSourceManager().getFileLoc(P.Source->getBeginLoc()),
          "the fix uses that " + Claims[P.Kind]};
}

CheckId nameFor(RuleGroups Used) {
  auto First = RuleGroup::ErasedOperand;
  while (!Used.contains(First))
    First = static_cast<RuleGroup>(static_cast<unsigned>(First) + 1);
  return checkFor(First);
}

} // namespace

bool isOutermost(Ancestors At, const CheckContext &Ctx) {
  const Expr &E = *At.as<Expr>();
  const ASTContext &Context = Ctx.context();
  Ancestors Outer = At.parent();
  while (Outer.statement() &&
         isTransparent(*Outer.statement(), MacroView::Written, Ctx.sources()))
    Outer = Outer.parent();
  const auto *Call = dyn_cast<CallExpr>(&E);
  const bool MayFold =
      Call ? Call->getBeginLoc().isFileID() &&
                 (Ctx.options().Assume.contains(Assumption::NamedConstants) ||
                  mathFunctionOf(*Call, Context))
           : operatorOf(E, MacroView::Written, Ctx.sources()).has_value();
  return MayFold &&
         !(Outer.as<Expr>() &&
           modelledOperatorOf(*Outer.as<Expr>(), MacroView::Written, Context));
}

std::optional<Simplification> describeRewrite(Rewrite &Done, Ancestors At,
                                              const Setting &Given,
                                              CheckContext &Ctx,
                                              bool Explained) {
  const ASTContext &Context = Ctx.context();
  const std::optional<Printed> &Text = Done.text();
  std::optional<Extent> Whole =
      Text ? extentOf(Done.root()->Inner->getSourceRange(), Context)
           : std::nullopt;
  if (!Text || !Whole || hasEmptyMacro(*Done.root(), *Whole, Context) ||
      Ctx.directives().touch(*Done.root()->Inner) ||
      Ctx.directives().prescribeForm(At))
    return std::nullopt;
  if (!holdsAtOtherWidths(Done.terms().widthFamilies(), At, Given, *Text, Ctx))
    return std::nullopt;

  Simplification Result{{.Kind = nameFor(Done.derivation().Used),
                         .Location = Done.location(),
                         .Highlight = rangeOf(*Whole, Context),
                         .Message = "'" + abridge(textOf(*Whole, Context)) +
                                    "' can be simplified to '" +
                                    abridge(Text->Text) + "'"}};
  if (Explained) {
    const llvm::SmallVector<KnownFact> Facts = Done.neededFacts();
    for (const KnownFact &F : Facts)
      Result.Found.Notes.push_back(noteOn(*F.Source, Context));
    if (const auto Names = neededAssumptions(*Text, Facts, At, Given, Ctx);
        !Names.empty())
      Result.Found.Message += ", assuming " + llvm::join(Names, " and ");
  }

  const std::string Placed = placed(*Text, Done.use(), *Whole, Context);
  Result.Whole = *Whole;
  if (!keepsComments(*Whole, Placed, Context)) {
    Result.Found.Notes.push_back(
        {Done.location(), "there is no automatic fix, because it would remove "
                          "or move a comment"});
    return Result;
  }
  Result.Fix = minimalEdit(*Whole, Placed, Context);
  Result.Found.Proposed =
      Fix{{{rangeOf(Result.Fix->Replaced, Context), Result.Fix->Text}}};
  return Result;
}

} // namespace fold
