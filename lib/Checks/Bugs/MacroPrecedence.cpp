// `fold-macro-precedence`: an operator that binds to only a part of a macro's
// body or argument, where that changes the value.

#include "AST/Guards.h"
#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/MacroGrouping.h"
#include "Checks/Bugs/Probe.h"
#include "Checks/Check.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold {
namespace {

/// An operator inside an expansion that has one from outside it as an operand.
struct Tear {
  const Expr *Inside;
  const Expr *Outside;
  Expansion Torn;
};

std::optional<Tear> tearAt(const Expr &E, const SourceManager &Sources) {
  const SourceLocation Own = bindingToken(E);
  if (!Own.isMacroID())
    return std::nullopt;
  for (const Stmt *Child : E.children()) {
    const Expr &Operand = *cast<Expr>(Child)->IgnoreImpCasts();
    const SourceLocation Other = bindingToken(Operand);
    if (Other.isInvalid() || Sources.isWrittenInSameFile(Own, Other))
      continue;
    const Nesting Inner = nestingOf(Own, Sources);
    const Nesting Outer = nestingOf(Other, Sources);
    if (const Expansion *Left = std::mismatch(Inner.begin(), Inner.end(),
                                              Outer.begin(), Outer.end())
                                    .first;
        Left != Inner.end())
      return Tear{&E, &Operand, *Left};
  }
  return std::nullopt;
}

/// `72 * INCHES` with `17 / 2` for the macro multiplies first, on purpose.
/// Parentheses would lose the fraction.
bool keepsFraction(const Tear &Found) {
  const auto *Quotient = dyn_cast<BinaryOperator>(Found.Inside);
  const auto *Product = dyn_cast<BinaryOperator>(Found.Outside);
  return Quotient && Product && Quotient->getOpcode() == BO_Div &&
         Product->getOpcode() == BO_Mul;
}

/// The outermost operator that no parentheses separate from the one at \p At.
Ancestors rootOf(Ancestors At) {
  for (Ancestors Outer = At.parent(); Outer.as<Expr>(); Outer = Outer.parent())
    if (bindingToken(*Outer.as<Expr>()).isValid())
      At = Outer;
    else if (!Outer.as<ImplicitCastExpr>())
      break;
  return At;
}

double approximate(const Scalar &S) {
  const fold::Type Double =
      fold::Type::floating(Rank::Double, llvm::APFloat::IEEEdouble());
  return convertScalar(S, Double)
      .value_or(Scalar::of(Double, Integer()))
      .asFloat()
      .convertToDouble();
}

/// Whether the two differ by more than rounding.
bool differ(const Scalar &A, const Scalar &B) {
  constexpr double Rounding = 1e-4;
  if (A.Ty.isInteger() && B.Ty.isInteger())
    return A.asInteger() != B.asInteger();
  const double X = approximate(A);
  const double Y = approximate(B);
  return std::abs(X - Y) > Rounding * std::max(std::abs(X), std::abs(Y));
}

/// An ordinary input on which the groupings differ. Near the limits of a type
/// almost any two would, by overflowing in different places.
std::optional<std::string> showDifference(Ancestors Root, CheckContext &Ctx) {
  constexpr double Ordinary = 1 << 16;
  Probe Lifted(*Root.as<Expr>(), Root, Ctx);
  std::optional<Groupings> Both = groupingsOf(*Root.as<Expr>(), Lifted.terms());
  if (!Both || Both->Parsed == Both->Apparent)
    return std::nullopt;
  if (isTested(Root))
    for (Term *T : {&Both->Parsed, &Both->Apparent})
      *T = Lifted.pool().convert(*T, fold::Type::boolean());
  std::string Results;
  const auto Differs = [&](const Input &At) {
    const std::optional<Scalar> Got = At.evaluate(Both->Parsed);
    const std::optional<Scalar> Meant = At.evaluate(Both->Apparent);
    if (!Got || !Meant || !differ(*Got, *Meant) ||
        llvm::any_of(leavesOf(Both->Parsed), [&](Term Leaf) {
          return std::abs(approximate(At.valueOf(Leaf))) >= Ordinary;
        }))
      return false;
    Results = "this gives " + spellNumber(*Got) +
              "; with parentheses it would give " + spellNumber(*Meant);
    return true;
  };
  const std::optional<Input> Values = Lifted.example(Both->Parsed, Differs);
  if (!Values)
    return std::nullopt;
  return Lifted.describe(*Values, Both->Parsed) + Results;
}

/// Puts parentheses around the body or the parameter, in the definition.
Note repairOf(const Expansion &Torn, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  const SourceLocation Start = Sources.getSpellingLoc(Torn.Start);
  Note Result{writtenAt(Torn.Start, Context),
              Torn.IsArgument ? "put each use of the parameter in parentheses"
                              : "put the body of the macro in parentheses"};
  // A macro from the command line has no text to edit, and a parameter may be
  // used in more places than this one.
  if (Result.Location != Start || Torn.IsArgument ||
      Sources.isInSystemHeader(Start))
    return Result;
  const SourceLocation End = Start.getLocWithOffset(
      static_cast<int>(Sources.getFileIDSize(Sources.getFileID(Torn.Start))));
  Result.Suggestion = Fix{{{CharSourceRange::getCharRange(Start, Start), "("},
                           {CharSourceRange::getCharRange(End, End), ")"}}};
  return Result;
}

std::string spellOperator(const Expr &E, const SourceManager &Sources) {
  const std::optional<WrittenOperator> Operator = bindingOperator(E, Sources);
  if (!Operator || Operator->Kind == Op::Cast)
    return "the cast";
  return "'" + infoOf(Operator->Kind).Spelling.str() + "'";
}

class MacroPrecedenceCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    const Expr &E = *At.as<Expr>();
    const SourceManager &Sources = Ctx.sources();
    const std::optional<Tear> Found = tearAt(E, Sources);
    if (!Found || keepsFraction(*Found))
      return;
    const Ancestors Root = rootOf(At);
    if (Root.as<Expr>()->isInstantiationDependent() ||
        std::exchange(LastRoot, Root.statement()) == Root.statement())
      return;
    const std::optional<std::string> Numbers = showDifference(Root, Ctx);
    if (!Numbers || isNeverEvaluated(Root, Ctx))
      return;

    const ASTContext &Context = Ctx.context();
    const Expansion &Torn = Found->Torn;
    const std::string Macro =
        Lexer::getImmediateMacroName(Torn.Start, Sources, Context.getLangOpts())
            .str();
    // The finding stands at the one of the two operators that the user of the
    // macro wrote.
    Suspicion Result = suspect(
        CheckId::MacroPrecedence, Level::Bugs,
        Torn.IsArgument ? Sources.getFileLoc(bindingToken(*Found->Inside))
                        : bindingToken(*Found->Outside),
        *Root.as<Expr>(),
        spellOperator(*Found->Outside, Sources) + " binds to only a part of " +
            (Torn.IsArgument ? "this argument of '" : "the macro '") + Macro +
            "'",
        Context);
    Result.Found.Notes = {{Result.Found.Location, *Numbers},
                          repairOf(Torn, Context)};
    Result.Evidence = Root.as<Expr>();
    Out.add(Result);
  }

  /// One expression may be torn in several places, and is reported once.
  const Stmt *LastRoot = nullptr;
};

} // namespace

std::unique_ptr<Check> makeMacroPrecedenceCheck() {
  return std::make_unique<MacroPrecedenceCheck>();
}

} // namespace fold
