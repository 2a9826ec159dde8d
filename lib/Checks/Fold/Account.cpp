#include "Checks/Fold/Account.h"
#include "Checks/Fold/UnsafeReassociation.h"
#include "Edit/Print.h"
#include "Simplify/Simplify.h"

namespace fold {

/// A step may pass through a value that has no literal.
static std::string spell(Term T, const Occurrence &Near, Site &Here) {
  const std::optional<Printed> Text = print(T, Near, Here.terms());
  return Text ? Text->Text : "...";
}

Account accountOf(const Derivation &Done, Site &Here) {
  Account Result{.Assumed = Done.Assumed};
  for (const Step &Next : Done.Steps) {
    Account::Line Line{Next.Name.str(), spell(Next.Before, *Here.root(), Here),
                       spell(Next.After, *Here.root(), Here)};
    for (const llvm::StringRef Law : namesOf(Next.Supporting))
      Line.Laws.push_back(Law.str());
    // A step that only moves an implicit conversion shows nothing.
    if (Line.Before != Line.After)
      Result.Steps.push_back(std::move(Line));
  }
  for (const KnownFact &Known : Here.facts())
    if (llvm::any_of(Done.Facts, [&](const Fact &Needed) {
          return Needed.Condition == Known.Holds.Condition;
        })) {
      const Premise &Source = *Known.Source;
      const std::string Text = describe(*Source.Source, Here.terms().context());
      if (Source.Kind == Premise::Fails)
        Result.Facts.push_back("!(" + Text + ")");
      else if (Source.Variable)
        Result.Facts.push_back(Source.Variable->getNameAsString() + " = " +
                               Text);
      else
        Result.Facts.push_back(Text);
    }
  return Result;
}

std::optional<std::string>
showFailure(const Derivation &Done, Site &Here, Assumptions Assumed,
            llvm::function_ref<bool(clang::SourceLocation)> StillHolds) {
  llvm::SmallVector<Fact> Facts;
  for (const KnownFact &Known : Here.facts())
    if (StillHolds(Known.Source->Source->getBeginLoc()))
      Facts.push_back(Known.Holds);
  Semantics Dialect = Here.terms().pool().semantics();
  Dialect.Assume = Assumed;
  return showDifference(Done.Before, Done.After, Facts, Dialect, Here);
}

} // namespace fold
