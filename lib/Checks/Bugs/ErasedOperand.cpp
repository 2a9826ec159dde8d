// `fold-erased-operand`: an operand that cannot affect the result.

#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/ErasedBits.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/OverflowTest.h"
#include "Checks/Check.h"
#include "Checks/Fold/Intent.h"
#include "Checks/Wording.h"

using namespace clang;

namespace fold {
namespace {

const Expr &bare(const Expr *E, const CheckContext &Ctx) {
  return *peel(E, MacroView::Written, Ctx.sources());
}

std::string givesAlways(StringRef Result, StringRef Name) {
  return ("this gives " + Result + " with " + Name + " = 1, and with " + Name +
          " = 2 as well")
      .str();
}

std::optional<int64_t> writtenNumber(const Expr &E, const CheckContext &Ctx) {
  const auto *Literal = dyn_cast_if_present<IntegerLiteral>(
      literalOf(E, MacroView::Written, Ctx.sources()));
  if (!Literal || Literal->getValue().ugt(1))
    return std::nullopt;
  const auto *Sign = dyn_cast<UnaryOperator>(&E);
  const auto Magnitude =
      static_cast<int64_t>(Literal->getValue().getZExtValue());
  return Sign && Sign->getOpcode() == UO_Minus ? -Magnitude : Magnitude;
}

std::optional<Complaint> cancelsItself(const BinaryOperator &E, Op Kind,
                                       const CheckContext &Ctx) {
  const Expr &Left = bare(E.getLHS(), Ctx);
  if (!OpSet{Op::Subtract, Op::Divide, Op::Remainder, Op::BitXor}.contains(
          Kind) ||
      E.getType()->isVectorType() ||
      !isSameOperand(Left, bare(E.getRHS(), Ctx), Ctx))
    return std::nullopt;
  const std::string Name = describe(Left, Ctx.context());
  return Complaint{Level::Bugs,
                   "both operands of '" + E.getOpcodeStr().str() + "' are '" +
                       Name + "'",
                   givesAlways(Kind == Op::Divide ? "1" : "0", Name)};
}

/// Whether the literal \p N as an operand of \p Kind makes the result 0.
bool annihilates(Op Kind, int64_t N, bool IsRight) {
  if (N == 0)
    return Kind == Op::Multiply || Kind == Op::BitAnd ||
           (!IsRight && DivisionOps.contains(Kind));
  return IsRight && Kind == Op::Remainder;
}

bool leavesUnchanged(Op Kind, int64_t N) {
  if (N == 0)
    return SumOps.contains(Kind) || Kind == Op::BitXor;
  return N == 1 && (Kind == Op::Multiply || Kind == Op::Divide);
}

std::optional<Complaint> erasedByLiteral(const BinaryOperator &E, Op Kind,
                                         const CheckContext &Ctx) {
  if (!E.getType()->isIntegerType())
    return std::nullopt;
  for (const bool IsRight : {true, false}) {
    const std::optional<int64_t> N =
        writtenNumber(bare(IsRight ? E.getRHS() : E.getLHS(), Ctx), Ctx);
    const Expr &Other = bare(IsRight ? E.getLHS() : E.getRHS(), Ctx);
    if (!N || (*N < 0 && !E.getType()->isSignedIntegerType()))
      continue;
    const bool IsIdle = E.isCompoundAssignmentOp() &&
                        leavesUnchanged(Kind, *N) &&
                        !Other.getType().isVolatileQualified() &&
                        !Other.getType()->isAtomicType();
    if ((!IsIdle && !annihilates(Kind, *N, IsRight)) ||
        Other.isInstantiationDependent() || Other.isEvaluatable(Ctx.context()))
      continue;
    const std::string Name = describe(Other, Ctx.context());
    if (IsIdle)
      return Complaint{Level::Cleanup,
                       quoted(E, Ctx.context()) + " changes nothing",
                       "with " + Name + " = 1 this gives 1"};
    return Complaint{Level::Cleanup,
                     quoted(E, Ctx.context()) + " is 0 whatever '" + Name +
                         "' is",
                     givesAlways("0", Name)};
  }
  return std::nullopt;
}

std::optional<Complaint> examine(Ancestors At, CheckContext &Ctx) {
  const auto *E = At.as<BinaryOperator>();
  if (!E || E->getOperatorLoc().isMacroID() || E->isTypeDependent())
    return std::nullopt;
  const std::optional<Op> Kind = operationOf(E->getOpcode());
  if (!Kind)
    return std::nullopt;
  if (E->isComparisonOp())
    return reliesOnOverflow(At, Ctx);
  if (std::optional<Complaint> Found = cancelsItself(*E, *Kind, Ctx))
    return Found;
  std::optional<Complaint> Found = erasedByLiteral(*E, *Kind, Ctx);
  if (Found && erasureLooksDeliberate(At, Ctx))
    Found->Least = Level::All;
  if (Found)
    return Found;
  Found = erasesBits(At, Ctx);
  if (Found && Ctx.isGenerated(E->getOperatorLoc()))
    Found->Least = Level::All;
  return Found && !isNeverEvaluated(At, Ctx) ? Found : std::nullopt;
}

class ErasedOperandCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    std::optional<Complaint> Found =
        IsWritten ? examine(At, Ctx) : std::nullopt;
    const Expr &E = *At.as<Expr>();
    if (!Found || Ctx.directives().touch(E))
      return;
    Suspicion Result =
        suspect(CheckId::ErasedOperand, std::move(*Found), E, Ctx.context());
    // An element that is joined twice has nothing to fold away.
    Result.FoldsFromAll = !asBinary(E, {BO_Or, BO_Add});
    Out.add(Result);
  }
};

} // namespace

std::unique_ptr<Check> makeErasedOperandCheck() {
  return std::make_unique<ErasedOperandCheck>();
}

} // namespace fold
