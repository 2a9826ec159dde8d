#include "Checks/Bugs/Widening.h"
#include "Checks/Bugs/Operands.h"

using namespace clang;

namespace fold {
namespace {

bool widens(const CastExpr &Cast, const ASTContext &Context) {
  return Cast.getCastKind() == CK_IntegralCast &&
         Context.getIntWidth(Cast.getType()) >
             Context.getIntWidth(Cast.getSubExpr()->getType());
}

std::optional<Op> operationAt(Ancestors At) {
  if (const auto *Binary = At.as<BinaryOperator>())
    return Binary->isAssignmentOp() ? std::nullopt
                                    : operationOf(Binary->getOpcode());
  const auto *Unary = At.as<UnaryOperator>();
  return Unary && Unary->getOpcode() == UO_Not ? std::optional(Op::Complement)
                                               : std::nullopt;
}

} // namespace

std::optional<Widening> wideningOf(Ancestors At, OpSet Passing,
                                   const ASTContext &Context) {
  // Chains are short in code that people write, and this keeps the search
  // linear in generated code.
  constexpr unsigned MaxSteps = 24;
  bool IsDirect = true;
  for (unsigned Count = 0; Count < MaxSteps; ++Count) {
    At = At.parent();
    if (const auto *Cast = At.as<CastExpr>(); Cast && widens(*Cast, Context)) {
      const auto *Implicit = dyn_cast<ImplicitCastExpr>(Cast);
      At = Implicit && Implicit->isPartOfExplicitCast() ? At.parent() : At;
      const auto *Written = At.as<ExplicitCastExpr>();
      return Widening{At,
                      Written ? Written->getTypeAsWritten() : Cast->getType(),
                      Written != nullptr, IsDirect};
    }
    const auto *Cast = At.as<ImplicitCastExpr>();
    if (At.as<ParenExpr>() ||
        (Cast && Cast->getCastKind() == CK_IntegralCast &&
         Context.getIntWidth(Cast->getType()) ==
             Context.getIntWidth(Cast->getSubExpr()->getType())))
      continue;
    const std::optional<Op> Kind = operationAt(At);
    if (!Kind || !Passing.contains(*Kind) ||
        !At.as<Expr>()->getType()->isIntegerType())
      break;
    IsDirect = false;
  }
  return std::nullopt;
}

bool isNarrowedAgain(const Widening &W, unsigned Width, CheckContext &Ctx) {
  const auto IsNarrow = [&](QualType T) {
    return T->isIntegerType() && !T->isBooleanType() &&
           Ctx.context().getIntWidth(T) <= Width;
  };
  for (Ancestors At = W.At.parent(); At.as<Expr>(); At = At.parent()) {
    const auto *Binary = At.as<BinaryOperator>();
    if ((At.as<CastExpr>() || (Binary && Binary->isAssignmentOp())) &&
        IsNarrow(At.as<Expr>()->getType()))
      return true;
    if (Binary && Binary->getOpcode() == BO_And && Width < 64 &&
        possibleBits(*Binary, Ctx) >> Width == 0)
      return true;
    // Only these operators leave the low bits independent of the high ones.
    const std::optional<Op> Kind = operationAt(At);
    const bool KeepsLowBits =
        Kind && (BitOps.contains(*Kind) || SumOps.contains(*Kind));
    if (!KeepsLowBits && !At.as<ParenExpr>() && !At.as<CastExpr>())
      break;
  }
  return false;
}

bool isFixed64(QualType T, const ASTContext &Context) {
  if (Context.getIntWidth(T) != 64)
    return false;
  if (const auto *Named = T->getAs<TypedefType>())
    return Named->getDecl()->getName().contains("64") ||
           isFixed64(Named->desugar(), Context);
  return T->isSpecificBuiltinType(BuiltinType::LongLong) ||
         T->isSpecificBuiltinType(BuiltinType::ULongLong);
}

const BinaryOperator *divisionOf(Ancestors At) {
  while (At.parent().as<ParenExpr>() ||
         (At.parent().as<CastExpr>() &&
          At.parent().as<CastExpr>()->getCastKind() == CK_NoOp))
    At = At.parent();
  const auto *Division = At.parent().as<BinaryOperator>();
  return Division && Division->getOpcode() == BO_Div &&
                 Division->getLHS() == At.statement()
             ? Division
             : nullptr;
}

} // namespace fold
