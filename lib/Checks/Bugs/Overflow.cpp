// `fold-overflow`: a value that leaves its type before the code widens, divides
// or tests it. Products and shifts are in OverflowRules.h.

#include "AST/Walk.h"
#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/OverflowRules.h"
#include "Checks/Bugs/Probe.h"
#include "Checks/Bugs/Suggestion.h"
#include "Checks/Bugs/Widening.h"
#include "Checks/Check.h"
#include "Checks/Nearby.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

/// `address & ~(unit - 1)`, where the unit is narrower and unsigned.
std::optional<Complaint> clearsUpperHalf(Ancestors At, bool CanEdit,
                                         CheckContext &Ctx) {
  const auto &E = *At.as<UnaryOperator>();
  const ASTContext &Context = Ctx.context();
  const std::optional<Widening> Wider = E.getType()->isUnsignedIntegerType()
                                            ? wideningOf(At, {}, Context)
                                            : std::nullopt;
  const auto *Use = Wider && !Wider->IsWritten
                        ? Wider->At.consumer().as<BinaryOperator>()
                        : nullptr;
  if (!Wider || !Use || operationOf(Use->getOpcode()) != Op::BitAnd ||
      Ctx.constantOf(*E.getSubExpr()))
    return std::nullopt;
  const unsigned Width = Context.getIntWidth(E.getType());
  const Expr &Masked = Use->getLHS() == Wider->At.withWrappers().statement()
                           ? *Use->getRHS()
                           : *Use->getLHS();
  const Widening Result{Wider->At.consumer()};
  if (Width >= 64 || possibleBits(Masked, Ctx) >> Width == 0 ||
      Ctx.constantOf(Masked) || isNarrowedAgain(Result, Width, Ctx))
    return std::nullopt;
  const std::string Bit = spellBits(uint64_t{1} << Width);
  // Portable code writes a plain `long` for 32 bits, unless it holds a pointer.
  const bool IsPlainLong =
      !Wider->To->getAs<TypedefType>() &&
      (Wider->To->isSpecificBuiltinType(BuiltinType::ULong) ||
       Wider->To->isSpecificBuiltinType(BuiltinType::Long)) &&
      !Masked.IgnoreParenCasts()->getType()->isPointerType();
  return Complaint{
      IsPlainLong ? Level::All : Level::Bugs,
      "this complement is taken in " + quoted(E.getType(), Context) +
          ", so it also clears the upper bits of " + quoted(Wider->To, Context),
      "from " + describe(*Masked.IgnoreParenImpCasts(), Context) + " = " + Bit +
          " the '&' gives 0; it should give " + Bit,
      {suggest("widen the operand first", E,
               CanEdit ? withCast(E, *E.getSubExpr(),
                                  nameOfType(Wider->To, Context), Context)
                       : std::nullopt,
               Ctx)}};
}

/// Whether the branch that the test at \p At guards lowers the left
/// operand of \p Difference by its right one.
bool guardsSubtraction(Ancestors At, const BinaryOperator &Difference,
                       const ASTContext &Context) {
  Ancestors Outer = At.consumer();
  while (Outer.as<BinaryOperator>() &&
         Outer.as<BinaryOperator>()->isLogicalOp())
    Outer = Outer.consumer();
  const auto IsSame = [&](const Expr *A, const Expr *B) {
    return isSameTree(*A->IgnoreParenImpCasts(), *B->IgnoreParenImpCasts(),
                      Context);
  };
  const auto Subtracts = [&](const Stmt &S) {
    const auto *Store = dyn_cast<BinaryOperator>(&S);
    return Store && Store->isAssignmentOp() &&
           IsSame(Store->getLHS(), Difference.getLHS()) &&
           IsSame(Store->getRHS(), Store->getOpcode() == BO_SubAssign
                                       ? Difference.getRHS()
                                       : &Difference);
  };
  return (Outer.as<IfStmt>() || Outer.as<ConditionalOperator>()) &&
         anyBelow(*Outer.statement(), Subtracts);
}

/// Unsigned `if (left - step > 0) left -= step;`.
std::optional<Complaint> testsUnsignedDifference(Ancestors At, bool CanEdit,
                                                 CheckContext &Ctx) {
  const auto &Test = *At.as<BinaryOperator>();
  const BinaryOperator *Difference = asBinary(*Test.getLHS(), {BO_Sub});
  if (!Difference || !Difference->getType()->isUnsignedIntegerType() ||
      naturalOf(*Test.getRHS(), Ctx) != 0 || Ctx.constantOf(*Difference))
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  Probe Lifted(*Difference, At, Ctx);
  const Term T = Lifted.term();
  const auto Wraps = [T](const Input &Values) {
    const std::optional<Scalar> A = Values.evaluate(T->left());
    const std::optional<Scalar> B = Values.evaluate(T->right());
    return A && B && A->asInteger() < B->asInteger() && !B->Bits.isSignBitSet();
  };
  const std::optional<Input> Values =
      T && T->is(Op::Subtract) ? Lifted.example(T, Wraps) : std::nullopt;
  const std::optional<Scalar> Wrapped =
      Values ? Values->evaluate(T) : std::nullopt;
  if (!Values || !Wrapped)
    return std::nullopt;
  const std::optional<Extent> Left =
      extentOf(Difference->getLHS()->getSourceRange(), Context);
  const std::optional<Extent> Right =
      extentOf(Difference->getRHS()->getSourceRange(), Context);
  std::optional<std::string> Text;
  if (CanEdit && Left && Right)
    Text = (textOf(*Left, Context) + " > " + textOf(*Right, Context)).str();
  // Elsewhere the test mostly asks whether anything is left, and means '!='.
  return Complaint{
      guardsSubtraction(At, *Difference, Context) ? Level::Cleanup : Level::All,
      "this unsigned difference is never negative, so the test means '!='",
      Lifted.describe(*Values, T) + "the difference wraps to " +
          spellNumber(*Wrapped) + "; the test should give 0",
      {suggest("compare the operands", Test, Text, Ctx)}};
}

/// Signed `x = (x - 1) % n`, unless code nearby tests the sign of `x`.
std::optional<Complaint> stepsBelowZero(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const BinaryOperator *Back = asBinary(*E.getLHS(), {BO_Sub});
  const auto *Store = Back ? At.consumer().as<BinaryOperator>() : nullptr;
  if (!Back || !Store || Store->getOpcode() != BO_Assign ||
      !E.getType()->isSignedIntegerType() || !naturalOf(*Back->getRHS(), Ctx) ||
      !isSameOperand(*Store->getLHS()->IgnoreParens(),
                     *Back->getLHS()->IgnoreParenImpCasts(), Ctx))
    return std::nullopt;
  const auto TestsSign = [&](const BinaryOperator &Test) {
    return Test.isRelationalOp() && naturalOf(*Test.getRHS(), Ctx) == 0 &&
           areAlike(*Test.getLHS(), *Store->getLHS(), Ctx.context());
  };
  if (anyNearby(At, Ctx, TestsSign))
    return std::nullopt;
  Probe Lifted(E, At, Ctx);
  const Term T = Lifted.term();
  const auto IsNegative = [T](const Input &Values) {
    const std::optional<Scalar> Result = Values.evaluate(T);
    return Result && Result->isNegative();
  };
  const std::optional<Input> Values =
      T ? Lifted.smallestExample(T, IsNegative) : std::nullopt;
  const std::optional<Scalar> Result =
      Values ? Values->evaluate(T) : std::nullopt;
  if (!Values || !Result)
    return std::nullopt;
  return Complaint{
      Level::Cleanup,
      "this remainder is negative when the counter steps back past 0",
      Lifted.describe(*Values, T) + "this gives " + spellNumber(*Result) +
          "; add " + quoted(*E.getRHS()->IgnoreParenImpCasts(), Ctx.context()) +
          " before taking the remainder"};
}

/// `(uint8_t)sum / n`, whose quotient becomes a `uint8_t` again.
std::optional<Complaint> narrowsDividend(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const auto *Cast = dyn_cast<CStyleCastExpr>(E.getLHS()->IgnoreImpCasts());
  const auto *Back = At.parent().as<ImplicitCastExpr>();
  const ASTContext &Context = Ctx.context();
  if (!Cast || !Back || !Context.isPromotableIntegerType(Cast->getType()) ||
      !Context.hasSameUnqualifiedType(Cast->getType(), Back->getType()))
    return std::nullopt;
  const Expr &Sum = *Cast->getSubExprAsWritten();
  const unsigned Width = Context.getIntWidth(Cast->getType());
  const bool IsWider = Sum.getType()->isRealFloatingType() ||
                       (Sum.getType()->isIntegerType() &&
                        Context.getIntWidth(Sum.getType()) > Width &&
                        possibleBits(Sum, Ctx) >> Width != 0);
  if (!IsWider || Ctx.constantOf(Sum) || Cast->getType()->isBooleanType())
    return std::nullopt;
  return Complaint{Level::Cleanup,
                   "the cast to " + quoted(Cast->getType(), Context) +
                       " applies to the dividend, not to the quotient",
                   "with " + describe(Sum, Context) + " = " +
                       spellNumber(powerOfTwo(Width)) +
                       " the dividend does not fit, even where the quotient "
                       "would; put the division in parentheses"};
}

std::optional<Complaint> examine(Ancestors At, bool CanEdit,
                                 CheckContext &Ctx) {
  const Expr &Any = *At.as<Expr>();
  if (!isa<BinaryOperator, UnaryOperator>(Any) ||
      Any.isInstantiationDependent() || !Any.getType()->isIntegerType())
    return std::nullopt;
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Any))
    return Unary->getOpcode() == UO_Not ? clearsUpperHalf(At, CanEdit, Ctx)
                                        : std::nullopt;
  switch (cast<BinaryOperator>(Any).getOpcode()) {
  case BO_Mul:
    // The user may have promised that nothing overflows.
    return Ctx.options().Assume.contains(Assumption::NoOverflow)
               ? std::nullopt
               : overflowingProduct(At, CanEdit, Ctx);
  case BO_Shl:
  case BO_Shr:
    return overflowingShift(At, CanEdit, Ctx);
  case BO_GT:
    return testsUnsignedDifference(At, CanEdit, Ctx);
  case BO_Rem:
    return stepsBelowZero(At, Ctx);
  case BO_Div:
    return narrowsDividend(At, Ctx);
  default:
    return std::nullopt;
  }
}

class OverflowCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    std::optional<Complaint> Found = examine(At, IsWritten, Ctx);
    if (!Found || isNeverEvaluated(At, Ctx))
      return;
    const bool IsLikely = Found->Least < Level::All;
    Suspicion Result = suspect(CheckId::Overflow, std::move(*Found),
                               *At.as<Expr>(), Ctx.context());
    // A mere possibility is no reason to withhold a fix.
    Result.Evidence = IsLikely ? Result.Evidence : nullptr;
    Out.add(Result);
  }
};

} // namespace

std::unique_ptr<Check> makeOverflowCheck() {
  return std::make_unique<OverflowCheck>();
}

} // namespace fold
