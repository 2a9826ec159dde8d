#include "Checks/Simplification.h"
#include "Checks/Wording.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

bool givesSameText(Path At, const Setting &Other, const Printed &Text,
                   UnitState &U) {
  const Rewrite Again(At, Other, U);
  return Again.text() && Again.text()->Text == Text.Text;
}

/// Tries each of \p Families alone, and all together.
bool holdsAtOtherWidths(llvm::ArrayRef<WidthFamily> Families, Path At,
                        Setting Given, const Printed &Text, UnitState &U) {
  constexpr size_t MaxFamilies = 8;
  const auto HoldsIfVaried = [&](WidthFamily Varied) {
    Given.Lifting.Varied = Varied;
    return llvm::all_of(std::array{Widths::Neighbouring, Widths::Unpromoted},
                        [&](Widths Other) {
                          Given.Lifting.Sizes = Other;
                          return givesSameText(At, Given, Text, U);
                        });
  };
  return Families.size() <= MaxFamilies &&
         llvm::all_of(Families, HoldsIfVaried) &&
         (Families.size() < 2 || HoldsIfVaried(nullptr));
}

/// The assumptions without which the result would be another.
llvm::SmallVector<StringRef> neededAssumptions(const Printed &Text,
                                               llvm::ArrayRef<KnownFact> Facts,
                                               Path At, Setting Given,
                                               UnitState &U) {
  llvm::SmallVector<StringRef> Names;
  for (const Assumption A : AllAssumptions) {
    if (!Given.Assume.contains(A))
      continue;
    Setting Without = Given;
    Without.Assume.erase(A);
    // The function's flow was analysed once, with all assumptions.
    const bool ShapedFacts = llvm::any_of(Facts, [&](const KnownFact &F) {
      return A == Assumption::Assertions
                 ? F.Source->Through == View::Arguments
                 : A == Assumption::NamedConstants && F.Holds.IsDefinition &&
                       F.Holds.Condition->right()->isKnown();
    });
    if (!ShapedFacts && givesSameText(At, Without, Text, U))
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

Check nameFor(CheckSet Used) {
  return *llvm::find_if(AllChecks,
                        [Used](Check C) { return Used.contains(C); });
}

/// The text for the place of the expression, which grows by parentheses that
/// have nothing left to group.
std::string placed(const Printed &Text, const Use &Context, Extent &Whole,
                   const ASTContext &AST) {
  const bool IsMacro =
      Text.Source && Text.Source->Inner->getBeginLoc().isMacroID();
  if (Context.Grouping && Text.Binds == Precedence::Primary && !IsMacro)
    if (const std::optional<Extent> Outer =
            extentOf(Context.Grouping->getSourceRange(), AST);
        Outer && Outer->End - Outer->Begin == Whole.End - Whole.Begin + 2)
      Whole = *Outer;
  // After another `[`, that of a lambda would start an attribute.
  if (Text.Text.starts_with('[') && !textOf(Whole, AST).starts_with("["))
    return "(" + Text.Text + ")";
  const bool EndsArguments =
      Context.MayEndTemplateArguments && StringRef(Text.Text).contains('>');
  return Text.within(EndsArguments ? Precedence::Primary : Context.Loosest);
}

} // namespace

bool isOutermost(Path At, const UnitState &U) {
  const Expr &E = *At.as<Expr>();
  const ASTContext &Context = U.context();
  Path Outer = At.parent();
  while (Outer.statement() &&
         isTransparent(*Outer.statement(), View::Written, U.sources()))
    Outer = Outer.parent();
  const auto *Call = dyn_cast<CallExpr>(&E);
  const bool MayFold =
      Call ? Call->getBeginLoc().isFileID() &&
                 (U.options().Assume.contains(Assumption::NamedConstants) ||
                  mathFunctionOf(*Call, Context))
           : operatorOf(E, View::Written, U.sources()).has_value();
  return MayFold && !(Outer.as<Expr>() &&
                      shapeOf(*Outer.as<Expr>(), View::Written, Context));
}

std::optional<Simplification> describeRewrite(Rewrite &Done, Path At,
                                              const Setting &Given,
                                              UnitState &U, bool Explained) {
  const ASTContext &Context = U.context();
  const std::optional<Printed> &Text = Done.text();
  std::optional<Extent> Whole =
      Text ? extentOf(Done.root()->Inner->getSourceRange(), Context)
           : std::nullopt;
  if (!Text || !Whole || hasEmptyMacro(*Done.root(), *Whole, Context) ||
      U.directives().touch(*Done.root()->Inner) ||
      U.directives().prescribeForm(At))
    return std::nullopt;
  if (!holdsAtOtherWidths(Done.terms().widthFamilies(), At, Given, *Text, U))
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
    if (const auto Names = neededAssumptions(*Text, Facts, At, Given, U);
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
  Result.Found.Fix =
      Edit{rangeOf(Result.Fix->Replaced, Context), Result.Fix->Text};
  return Result;
}

} // namespace fold
