#include "Checks/Bugs/DecidedCondition.h"
#include "AST/Guards.h"
#include "AST/Walk.h"
#include "Checks/Bugs/BoundTest.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Nearby.h"
#include "Checks/Site.h"
#include "Simplify/Prover.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace fold {
namespace {

/// Larger bounds are the limits of types, which differ between targets.
constexpr int64_t MaxPortableBound = (int64_t{1} << 31) - 2;

/// The result of the test at \p At that would keep some code from running, as
/// opposed to making the test merely needless.
bool skipsCode(Ancestors At, bool Result) {
  for (Ancestors Outer = At.consumer();; Outer = Outer.consumer()) {
    const auto *Binary = Outer.as<BinaryOperator>();
    if (const auto *If = Outer.as<IfStmt>())
      return !Result || (If->getElse() && !isa<IfStmt>(If->getElse()) &&
                         !Outer.parent().as<IfStmt>());
    if (!Binary || Binary->getOpcode() != (Result ? BO_LOr : BO_LAnd))
      return !Result && !Binary;
  }
}

/// Facts cost a control-flow graph. These are the results that a look at the
/// variable's first value and at the guards around \p At makes likely.
bool seemsDecidedAs(bool Result, const BoundTest &Test, const VarDecl &Variable,
                    Ancestors At, CheckContext &Ctx) {
  if (const Expr *Start =
          isa<ParmVarDecl>(Variable) ? nullptr : Variable.getInit()) {
    const auto Gives = [&](uint64_t Value) {
      return Test.holdsAt({Test.Bound.Ty, llvm::APInt(64, Value).zextOrTrunc(
                                              Test.Bound.Ty.Width)}) == Result;
    };
    const uint64_t Most = possibleBits(*Start, Ctx);
    const bool IsOrder = Test.Kind != Op::Equal && Test.Kind != Op::NotEqual;
    if (IsOrder && !isUnbounded(Most) && Gives(0) && Gives(Most))
      return true;
  }
  return llvm::any_of(guardsOf(At), [&](const Guard &Earlier) {
    const auto *Compared = dyn_cast<BinaryOperator>(Earlier.Condition);
    if (declarationOf(Compared ? *Compared->getLHS() : *Earlier.Condition) !=
        &Variable)
      return false;
    const std::optional<BoundTest> Other = boundTestOf(*Earlier.Condition, Ctx);
    const std::optional<Outcomes> Both =
        Other ? outcomesOf(*Other, Test, Ctx) : std::nullopt;
    return Both && !(*Both)[Earlier.Holds][!Result];
  });
}

bool decides(llvm::ArrayRef<KnownFact> Facts, bool Result, Site &Here) {
  Budget Work;
  return Prover(Here.terms().pool(), Work, conditionsOf(Facts))
             .decide(Here.root()->Value) == Result;
}

/// The facts that give the test at \p Here this \p Result; none if they do not,
/// or if its types alone do.
llvm::SmallVector<KnownFact> reasonsFor(bool Result, Site &Here) {
  if (!Here.root() || !Here.root()->Value->Ty.isBool() ||
      !decides(Here.facts(), Result, Here))
    return {};
  llvm::SmallVector<KnownFact> Needed(Here.facts());
  for (size_t Index = Needed.size(); Index-- > 0;) {
    llvm::SmallVector<KnownFact> Fewer = Needed;
    Fewer.erase(Fewer.begin() + Index);
    if (decides(Fewer, Result, Here))
      Needed = std::move(Fewer);
  }
  return Needed;
}

/// Tests that contradict each other in one condition have a rule of their own.
bool isInSameCondition(const Expr &Earlier, Ancestors At) {
  while (At.consumer().as<BinaryOperator>())
    At = At.consumer();
  return anyBelow(*At.statement(),
                  [&](const Stmt &S) { return &S == &Earlier; });
}

/// A check that is kept for form's sake: each case of a `switch` tests what it
/// needs, and a field that was masked out is checked against its greatest
/// value.
bool isRoutineCheck(const Premise &Reason, const BoundTest &Test, Ancestors At,
                    CheckContext &Ctx) {
  if (Reason.Kind == Premise::Equals)
    return Test.Kind == Op::Greater && asBinary(*Reason.Source, {BO_And}) &&
           Test.Bound.Bits == possibleBits(*Reason.Source, Ctx);
  for (; !At.empty(); At = At.parent())
    if (const auto *Switch = At.as<SwitchStmt>())
      return Reason.Kind == Premise::Fails &&
             Ctx.sources().isBeforeInTranslationUnit(
                 Reason.Source->getExprLoc(), Switch->getSwitchLoc());
  return false;
}

std::string consequence(Ancestors At, bool Result) {
  const Ancestors Consumer = At.consumer();
  if (!Result && (Consumer.as<WhileStmt>() || Consumer.as<ForStmt>()))
    return "this loop never runs";
  return Result ? "this test is always true" : "this test is never true";
}

/// What \p Reason says about \p Test. Of a call, only the type of its result
/// can matter.
std::string causeOf(const Premise &Reason, const Expr &Test,
                    const ASTContext &Context) {
  if (!Reason.Variable && areAlike(*Reason.Source, Test, Context))
    return "it repeats an earlier test, and nothing has changed since";
  if (Reason.Kind == Premise::Fails)
    return "an earlier test has ruled out " + quoted(*Reason.Source, Context);
  const Expr &Value = *Reason.Source->IgnoreParenImpCasts();
  if (Reason.Kind == Premise::Equals && isa<ExplicitCastExpr>(Value) &&
      Value.getBeginLoc().isMacroID())
    return claimOf(Reason, Context) + ", which has the type " +
           quoted(Value.getType(), Context);
  const auto *Call = dyn_cast<CallExpr>(&Value);
  if (!Call || !Reason.Variable)
    return claimOf(Reason, Context);
  return "'" + Reason.Variable->getNameAsString() + "' holds the result of " +
         quoted(*Call->getCallee(), Context) + ", which has the type " +
         quoted(Call->getType(), Context);
}

} // namespace

std::optional<Complaint> decidedByFacts(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const auto *Name = dyn_cast<DeclRefExpr>(E.getLHS()->IgnoreParenImpCasts());
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  const std::optional<BoundTest> Test =
      Variable && Variable->hasLocalStorage() &&
              Variable->getType()->isIntegerType() && isTested(At)
          ? boundTestOf(E, Ctx)
          : std::nullopt;
  if (!Variable || !Test || Test->Subject != Name || Test->Bound.Ty.isFloat() ||
      abs(Test->Bound.asInteger()) > MaxPortableBound)
    return std::nullopt;
  for (const bool Result : {false, true}) {
    if (!skipsCode(At, Result) ||
        !seemsDecidedAs(Result, *Test, *Variable, At, Ctx) ||
        !isWrittenNumber(*E.getRHS()))
      continue;
    // Macros and named limits stay unknown here, as they do for a fix.
    Site Here(At, Ctx, {});
    const llvm::SmallVector<KnownFact> Reasons = reasonsFor(Result, Here);
    if (Reasons.empty() ||
        isInSameCondition(*Reasons.back().Source->Source, At))
      continue;
    const ASTContext &Context = Ctx.context();
    Complaint Found{isRoutineCheck(*Reasons.back().Source, *Test, At, Ctx)
                        ? Level::All
                        : Level::Cleanup,
                    consequence(At, Result) + ": " +
                        causeOf(*Reasons.back().Source, E, Context),
                    quoted(E, Context) + " is " + (Result ? "1" : "0") +
                        " for every value that '" +
                        Variable->getNameAsString() + "' can have here"};
    for (const KnownFact &Reason : Reasons)
      Found.Advice.push_back(
          {locationOf(*Reason.Source, Context),
           "this shows that " + claimOf(*Reason.Source, Context)});
    return Found;
  }
  return std::nullopt;
}

} // namespace fold
