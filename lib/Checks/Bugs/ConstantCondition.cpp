// `fold-constant-condition`: a condition that is always true or never true, a
// test that is repeated, and a `?:` whose arms are the same.

#include "AST/Guards.h"
#include "AST/Purity.h"
#include "AST/Walk.h"
#include "Checks/Bugs/BoundTest.h"
#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/DecidedCondition.h"
#include "Checks/Bugs/LostSign.h"
#include "Checks/Bugs/MistypedTest.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/RepeatedBranch.h"
#include "Checks/Check.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

const Expr &bare(const Expr *E, const CheckContext &Ctx) {
  return *peel(E, MacroView::Written, Ctx.sources());
}

/// The first name or macro in the bound of \p Test; empty if it has none.
std::string nameInBound(const BoundTest &Test, const CheckContext &Ctx) {
  std::string Name;
  if (Test.WrittenBound)
    anyBelow(*Test.WrittenBound, [&](const Stmt &S) {
      const bool IsName =
          isa<DeclRefExpr, UnaryExprOrTypeTraitExpr>(S) ||
          (S.getBeginLoc().isMacroID() && S.getEndLoc().isMacroID());
      if (IsName)
        Name = describe(cast<Expr>(S), Ctx.context());
      return IsName;
    });
  return Name;
}

/// A range between named limits may be empty in this build only. No values of
/// two names make sense of `x == A && x == B`, though.
bool dependsOnSettings(const BoundTest &A, const BoundTest &B,
                       const CheckContext &Ctx) {
  const std::string First = nameInBound(A, Ctx);
  const std::string Second = nameInBound(B, Ctx);
  if (First == Second ||
      (A.Kind == B.Kind && (A.Kind == Op::Equal || A.Kind == Op::NotEqual)))
    return false;
  if (!First.empty() && !Second.empty())
    return true;
  // `i >= 0 && i < COUNT`, where the count is 0.
  return A.Bound.Ty.isFloat()
             ? isSameValue(A.Bound, B.Bound)
             : abs(A.Bound.asInteger() - B.Bound.asInteger()) <= 1;
}

/// Two tests in \p Chain that together settle it: `n < 0 && n > 5`.
std::optional<Complaint> contradicts(const BinaryOperator &Chain,
                                     const Expr &First, const BoundTest &A,
                                     const Expr &Second, const BoundTest &B,
                                     CheckContext &Ctx) {
  const bool GoesOn = Chain.getOpcode() == BO_LAnd;
  const std::optional<Outcomes> Both = outcomesOf(A, B, Ctx);
  if (!Both || (*Both)[GoesOn][GoesOn])
    return std::nullopt;
  const std::optional<Scalar> &OnlyFirst = (*Both)[GoesOn][!GoesOn];
  const std::optional<Scalar> &OnlySecond = (*Both)[!GoesOn][GoesOn];
  if (!OnlyFirst || !OnlySecond || dependsOnSettings(A, B, Ctx) ||
      !isSameOperand(*A.Subject, *B.Subject, Ctx))
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  const std::string Name = describe(*A.Subject, Context);
  const std::string Left = quoted(bare(&First, Ctx), Context);
  const std::string Right = quoted(bare(&Second, Ctx), Context);
  return Complaint{
      Level::Bugs,
      "this condition is " + verdict(!GoesOn) + ": " +
          (GoesOn ? "no value of '" + Name + "' passes both " + Left + " and "
                  : "every value of '" + Name + "' passes " + Left + " or ") +
          Right,
      "with " + Name + " = " + spellNumber(GoesOn ? *OnlyFirst : *OnlySecond) +
          " only the first holds, and with " + Name + " = " +
          spellNumber(GoesOn ? *OnlySecond : *OnlyFirst) +
          " only the second; was '" + (GoesOn ? "||" : "&&") + "' meant?"};
}

/// `n < 10 || n < 90` is a test for a range with one comparison turned round.
std::optional<Complaint> coversOther(const BinaryOperator &Chain,
                                     const Expr &First, const BoundTest &A,
                                     const Expr &Second, const BoundTest &B,
                                     CheckContext &Ctx) {
  const auto IsWrittenOrder = [](const BoundTest &Test) {
    return Test.Kind != Op::Equal && Test.Kind != Op::NotEqual &&
           Test.WrittenBound && isWrittenNumber(*Test.WrittenBound);
  };
  const std::optional<Outcomes> Both =
      Chain.getOpcode() == BO_LOr && IsWrittenOrder(A) && IsWrittenOrder(B)
          ? outcomesOf(A, B, Ctx)
          : std::nullopt;
  if (!Both)
    return std::nullopt;
  const std::optional<Scalar> &Shared = (*Both)[true][true];
  const bool FirstIsIdle = !(*Both)[true][false];
  if (!Shared || !(*Both)[false][false] ||
      FirstIsIdle == !(*Both)[false][true] ||
      !isSameOperand(*A.Subject, *B.Subject, Ctx))
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  const std::string Idle =
      quoted(bare(FirstIsIdle ? &First : &Second, Ctx), Context);
  const std::string Wider =
      quoted(bare(FirstIsIdle ? &Second : &First, Ctx), Context);
  return Complaint{
      Level::Cleanup,
      Idle + " has no effect: whatever passes it passes " + Wider + " too",
      "with " + describe(*A.Subject, Context) + " = " + spellNumber(*Shared) +
          " both hold; is one comparison the wrong way round?"};
}

std::optional<Complaint> repeats(const BinaryOperator &Chain, const Expr &First,
                                 const Expr &Second, CheckContext &Ctx) {
  const Expr &Test = bare(&First, Ctx);
  if (!isSameOperand(Test, bare(&Second, Ctx), Ctx))
    return std::nullopt;
  const std::string Value = Chain.getOpcode() == BO_LAnd ? "1" : "0";
  return Complaint{Level::Bugs,
                   quoted(Test, Ctx.context()) + " is tested twice",
                   "the second test is reached only if the first gave " +
                       Value + ", so it gives " + Value + " too"};
}

std::optional<Complaint> examineChain(const BinaryOperator &Chain,
                                      CheckContext &Ctx) {
  const llvm::SmallVector<const Expr *> Operands = operandsOfChain(Chain);
  llvm::SmallVector<std::optional<BoundTest>, 4> Tests;
  for (const auto [Last, Second] : llvm::enumerate(Operands)) {
    const std::optional<BoundTest> &B =
        Tests.emplace_back(boundTestOf(*Second, Ctx));
    for (size_t Index = 0; Index < Last; ++Index) {
      const Expr &First = *Operands[Index];
      const std::optional<BoundTest> &A = Tests[Index];
      std::optional<Complaint> Found;
      if (A && B)
        Found = contradicts(Chain, First, *A, *Second, *B, Ctx);
      if (!Found && A && B)
        Found = coversOther(Chain, First, *A, *Second, *B, Ctx);
      const bool MayRepeat =
          A && B ? A->Kind == B->Kind && isSameValue(A->Bound, B->Bound) : true;
      if (!Found && MayRepeat && outlineOf(First) == outlineOf(*Second))
        Found = repeats(Chain, First, *Second, Ctx);
      // An effect between the two may change what they test.
      if (Found &&
          llvm::all_of(
              llvm::ArrayRef(Operands).slice(Index, Last - Index),
              [&](const Expr *E) { return isPure(*E, Ctx.context()); }))
        return Found;
    }
  }
  return std::nullopt;
}

/// The constant operand of \p E and its bits, if it has just one.
std::optional<std::pair<const Expr *, uint64_t>>
constantOperandOf(const BinaryOperator &E, CheckContext &Ctx) {
  const std::optional<uint64_t> Left = naturalOf(*E.getLHS(), Ctx);
  const std::optional<uint64_t> Right = naturalOf(*E.getRHS(), Ctx);
  if (Left && !Ctx.constantOf(*E.getRHS()))
    return std::pair(E.getLHS(), *Left);
  if (Right && !Ctx.constantOf(*E.getLHS()))
    return std::pair(E.getRHS(), *Right);
  return std::nullopt;
}

/// `(v & 0x30) == 3` and `(v | 4) != 0`.
std::optional<Complaint> comparesImpossibleBits(const BinaryOperator &Test,
                                                CheckContext &Ctx) {
  const BinaryOperator *Masked = asBinary(*Test.getLHS(), {BO_And, BO_Or});
  Masked = Masked ? Masked : asBinary(*Test.getRHS(), {BO_And, BO_Or});
  const auto Mask = Masked && Masked->getOperatorLoc().isFileID()
                        ? constantOperandOf(*Masked, Ctx)
                        : std::nullopt;
  const auto Wanted = Mask ? constantOperandOf(Test, Ctx) : std::nullopt;
  // A mask that is 0 is a feature that this build leaves out.
  if (!Masked || !Mask || !Wanted || Mask->second == 0)
    return std::nullopt;
  const bool Clears = Masked->getOpcode() == BO_And;
  const uint64_t Stray =
      Clears ? Wanted->second & ~Mask->second : Mask->second & ~Wanted->second;
  if (Stray == 0)
    return std::nullopt;
  return Complaint{
      Level::Bugs,
      "this test is " + verdict(Test.getOpcode() == BO_NE) + ": " +
          quoted(*Masked, Ctx.context()) + " cannot be " +
          quoted(*Wanted->first, Ctx.context()),
      Clears ? spellBits(Wanted->second) + " has a bit outside the mask " +
                   spellBits(Mask->second)
             : "the '|' sets " + spellBits(Stray) + ", which " +
                   spellBits(Wanted->second) + " lacks; was '&' meant?"};
}

/// `if (flags | DONE)`.
std::optional<Complaint> testsForcedBit(const BinaryOperator &E,
                                        CheckContext &Ctx) {
  const auto Forced = constantOperandOf(E, Ctx);
  if (!Forced || Forced->second == 0)
    return std::nullopt;
  return Complaint{Level::Bugs,
                   "this test is always true: " + quoted(E, Ctx.context()) +
                       " cannot be 0",
                   "the '|' sets " + spellBits(Forced->second) +
                       " whatever the other operand is; was '&' meant?"};
}

std::optional<Complaint> hasEqualArms(const ConditionalOperator &E,
                                      CheckContext &Ctx) {
  const Expr &Arm = bare(E.getTrueExpr(), Ctx);
  if (!isSpelledAlike(Arm, bare(E.getFalseExpr(), Ctx), Ctx))
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  return Complaint{Level::Bugs, "both arms of '?:' are " + quoted(Arm, Context),
                   "the result is the same whether " +
                       quoted(bare(E.getCond(), Ctx), Context) + " is 0 or 1"};
}

std::optional<Complaint> examineComparison(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  std::optional<Complaint> Found = mistypedComparison(E, Ctx);
  if (!Found && E.isEqualityOp())
    Found = comparesImpossibleBits(E, Ctx);
  if (!Found)
    Found = testsLostSign(At, Ctx);
  return Found ? Found : decidedByFacts(At, Ctx);
}

std::optional<Complaint> examine(Ancestors At, CheckContext &Ctx) {
  if (const auto *Choice = At.as<ConditionalOperator>())
    return Choice->getQuestionLoc().isFileID() ? hasEqualArms(*Choice, Ctx)
                                               : std::nullopt;
  const Expr &Any = *At.as<Expr>();
  if (Any.isTypeDependent() || Any.getExprLoc().isMacroID())
    return std::nullopt;
  if (std::optional<Complaint> Found = repeatsEarlierBranch(At, Ctx))
    return Found;
  const auto *E = At.as<BinaryOperator>();
  if (!E)
    return std::nullopt;
  if (E->isLogicalOp()) {
    std::optional<Complaint> Found =
        isTopOfChain(At) ? examineChain(*E, Ctx) : std::nullopt;
    return Found ? Found : strayConstant(*E, Ctx);
  }
  if (E->getOpcode() == BO_Or)
    return isTested(At) ? testsForcedBit(*E, Ctx) : std::nullopt;
  return E->isComparisonOp() ? examineComparison(At, Ctx) : std::nullopt;
}

class ConstantConditionCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    std::optional<Complaint> Found =
        IsWritten ? examine(At, Ctx) : std::nullopt;
    const Expr &E = *At.as<Expr>();
    if (!Found || Ctx.directives().touch(E) || isNeverEvaluated(At, Ctx))
      return;
    // A generator writes such tests as a matter of course.
    if (Ctx.isGenerated(E.getExprLoc()))
      Found->Least = Level::All;
    Suspicion Result = suspect(CheckId::ConstantCondition, std::move(*Found), E,
                               Ctx.context());
    Result.FoldsFromAll = true;
    Out.add(Result);
  }
};

} // namespace

std::unique_ptr<Check> makeConstantConditionCheck() {
  return std::make_unique<ConstantConditionCheck>();
}

} // namespace fold
