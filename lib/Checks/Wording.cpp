#include "Checks/Wording.h"
#include "Edit/Literal.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {

SourceLocation writtenAt(SourceLocation Token, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  const SourceLocation Spelled = Sources.getSpellingLoc(Token);
  return Sources.getFileEntryRefForID(Sources.getFileID(Spelled))
             ? Spelled
             : Sources.getFileLoc(Token);
}

Suspicion suspect(CheckId Kind, Level Least, SourceLocation Token,
                  const Expr &Underlined, std::string Message,
                  const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  Suspicion Result{{.Kind = Kind,
                    .Least = Least,
                    .Location = writtenAt(Token, Context),
                    .Message = std::move(Message)}};
  if (Result.Found.Location != Sources.getFileLoc(Token))
    Result.Expansion = Sources.getFileLoc(Token);
  else if (const std::optional<Extent> Text = spellingOf(Underlined, Context))
    Result.Found.Highlight = rangeOf(*Text, Context);
  return Result;
}

Suspicion suspect(CheckId Kind, Complaint Found, const Expr &E,
                  const ASTContext &Context) {
  const auto *Choice = dyn_cast<ConditionalOperator>(&E);
  Suspicion Result = suspect(Kind, Found.Least,
                             Choice ? Choice->getQuestionLoc() : E.getExprLoc(),
                             E, std::move(Found.Message), Context);
  Result.Found.Notes = {{Result.Found.Location, std::move(Found.Numbers)}};
  llvm::append_range(Result.Found.Notes, Found.Advice);
  Result.Evidence = &E;
  return Result;
}

std::string quoted(const Expr &E, const ASTContext &Context) {
  return "'" + describe(E, Context) + "'";
}

std::string quoted(QualType T, const ASTContext &Context) {
  return "'" + T.getUnqualifiedType().getAsString(Context.getPrintingPolicy()) +
         "'";
}

std::string verdict(bool Result) {
  return Result ? "always true" : "never true";
}

std::string claimOf(const Premise &P, const ASTContext &Context) {
  const std::string Source = quoted(*P.Source, Context);
  const std::string Variable =
      P.Variable ? "'" + P.Variable->getNameAsString() + "'" : "";
  const std::string Claims[] = {Source + " holds", Source + " is false",
                                Variable + " is " + Source,
                                Variable + " only rises from " + Source,
                                Variable + " only falls from " + Source};
  return Claims[P.Kind];
}

SourceLocation locationOf(const Premise &P, const ASTContext &Context) {
  return Context.getSourceManager().getFileLoc(P.Source->getBeginLoc());
}

std::string spellRatio(const Integer &Numerator, const Integer &Denominator) {
  constexpr unsigned ShownDigits = 2;
  const Integer By = abs(Denominator);
  Integer Rest = abs(Numerator) % By;
  std::string Fraction;
  for (unsigned Significant = 0; Rest != 0 && Significant < ShownDigits;
       Rest %= By) {
    Rest *= 10;
    Significant += Significant > 0 || Rest >= By ? 1 : 0;
    // The last digit is rounded, but never up to a whole number.
    const Integer Digit = Significant < ShownDigits
                              ? Rest / By
                              : std::min((Rest + By / 2) / By, Integer(9));
    Fraction += spellNumber(Digit);
  }
  const bool Negative = Numerator != 0 && (Numerator < 0) != (Denominator < 0);
  return (Negative ? "-" : "") + spellNumber(abs(Numerator) / By) +
         (Fraction.empty() ? "" : "." + Fraction);
}

} // namespace fold
