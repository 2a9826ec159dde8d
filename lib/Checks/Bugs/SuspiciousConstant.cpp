// `fold-suspicious-constant`: a constant that overflows, wraps or is undefined.

#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/Widening.h"
#include "Checks/Check.h"
#include "Checks/Nearby.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

std::optional<Integer> unboundedResult(Op Kind, const Scalar &A,
                                       const Scalar &B) {
  switch (Kind) {
  case Op::Add:
    return A.asInteger() + B.asInteger();
  case Op::Subtract:
    return A.asInteger() - B.asInteger();
  case Op::Multiply:
    return A.asInteger() * B.asInteger();
  case Op::Divide:
  case Op::Remainder:
    return A.asInteger() / B.asInteger();
  case Op::ShiftLeft:
    return A.asInteger() * powerOfTwo(B.Bits.getZExtValue());
  default:
    return std::nullopt;
  }
}

/// What makes it plain that the value at \p At was not meant to wrap, such as
/// "divided"; empty if nothing does.
std::string laterUse(Ancestors At, const ASTContext &Context) {
  if (const std::optional<Widening> Wider =
          wideningOf(At, {Op::Add, Op::Subtract, Op::Multiply}, Context))
    return "widened to " + quoted(Wider->To, Context);
  for (; At.as<Expr>(); At = At.consumer()) {
    if (const auto *Cast = At.withWrappers().as<ImplicitCastExpr>();
        Cast && Cast->getCastKind() == CK_IntegralToFloating)
      return "widened to " + quoted(Cast->getType(), Context);
    const auto *Own = At.as<BinaryOperator>();
    if (!Own || (Own->getOpcode() != BO_Mul && !Own->isAdditiveOp() &&
                 Own->getOpcode() != BO_Shl))
      break;
    if (divisionOf(At))
      return "divided";
  }
  return "";
}

std::optional<Complaint> powerMistakenForXor(const BinaryOperator &E,
                                             const Scalar &A, const Scalar &B,
                                             const ASTContext &Context) {
  const auto IsDecimal = [&](const Expr *Operand) {
    const auto *Literal = dyn_cast<IntegerLiteral>(Operand->IgnoreImpCasts());
    return Literal &&
           Literal->getLocation().isMacroID() ==
               E.getOperatorLoc().isMacroID() &&
           !Context.getSourceManager().isMacroArgExpansion(
               Literal->getLocation()) &&
           *Context.getSourceManager().getCharacterData(
               Literal->getLocation()) != '0';
  };
  if ((A.Bits != 2 && A.Bits != 10) || B.Bits.ult(2) || B.Bits.ugt(64) ||
      !IsDecimal(E.getLHS()) || !IsDecimal(E.getRHS()))
    return std::nullopt;
  Integer Power(1);
  for (uint64_t Count = 0; Count < B.Bits.getZExtValue(); ++Count)
    Power *= A.asInteger();
  return Complaint{Level::Bugs, "'^' is exclusive or, not a power",
                   spellNumber(A) + " ^ " + spellNumber(B) + " is " +
                       spellNumber(Scalar{A.Ty, A.Bits ^ B.Bits}) + ", not " +
                       spellNumber(Power)};
}

std::optional<Complaint> outOfRange(Ancestors At, Op Kind, const Scalar &A,
                                    const Scalar &B,
                                    const ASTContext &Context) {
  const QualType Own = At.as<Expr>()->getType();
  const std::optional<Integer> True = unboundedResult(Kind, A, B);
  // `-fwrapv` defines a signed overflow, but does not make it meant.
  const bool IsDefined = !A.Ty.Signed;
  // `1 << 31` and `-1 << 4` are masks, and `0u - 1` is all ones.
  const bool IsMask = Kind == Op::ShiftLeft && True &&
                      *True >= A.Ty.range().Min &&
                      *True < powerOfTwo(A.Ty.Width);
  if (!True || A.Ty.range().contains(*True) || IsMask ||
      (IsDefined && Kind == Op::Subtract))
    return std::nullopt;
  const std::string Sum =
      (spellNumber(A) + " " + infoOf(Kind).Spelling + " " + spellNumber(B))
          .str();
  if (!IsDefined)
    return Complaint{Level::Bugs, "constant overflows " + quoted(Own, Context),
                     Sum + " needs the value " + spellNumber(*True) +
                         ", outside " + spellNumber(A.Ty.range().Min) + " to " +
                         spellNumber(A.Ty.range().Max)};
  const std::string Use = laterUse(At, Context);
  if (Use.empty() || A.Bits.isAllOnes())
    return std::nullopt;
  return Complaint{Level::Bugs,
                   "constant wraps in " + quoted(Own, Context) +
                       " before it is " + Use,
                   Sum + " is " + spellNumber(Scalar::of(A.Ty, *True)) +
                       ", not " + spellNumber(*True)};
}

std::optional<Complaint> examine(Ancestors At, const BinaryOperator &E, Op Kind,
                                 CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  const std::optional<Scalar> B = Ctx.constantOf(*E.getRHS());
  if (!B)
    return std::nullopt;
  if (DivisionOps.contains(Kind) && B->isZero() && E.getType()->isIntegerType())
    return Complaint{Level::Bugs, "integer division by zero",
                     "the divisor " + quoted(*E.getRHS(), Context) + " is 0"};
  const std::optional<Scalar> A =
      E.isAssignmentOp() ? std::nullopt : Ctx.constantOf(*E.getLHS());
  if (!A || BranchOps.contains(Kind) ||
      (!ShiftOps.contains(Kind) && A->Ty != B->Ty))
    return std::nullopt;
  if (ShiftOps.contains(Kind) &&
      (B->isNegative() || B->Bits.uge(A->Ty.Width))) {
    if (Context.getLangOpts().OpenCL)
      return std::nullopt;
    return Complaint{Level::Bugs, "shift count is out of range",
                     "the count is " + spellNumber(*B) + ", and " +
                         quoted(E.getType(), Context) + " has " +
                         std::to_string(A->Ty.Width) + " bits"};
  }

  if (Kind != Op::BitXor)
    return outOfRange(At, Kind, *A, *B, Context);
  // Beside `14 ^ 9`, whose base is no radix, `10 ^ 9` is an exclusive or too.
  const auto MeansXor = [&Ctx](const BinaryOperator &Other) {
    const std::optional<Scalar> Base = Other.getOpcode() == BO_Xor
                                           ? Ctx.constantOf(*Other.getLHS())
                                           : std::nullopt;
    return Base && Base->Bits.ugt(10) && Ctx.constantOf(*Other.getRHS());
  };
  std::optional<Complaint> Found = powerMistakenForXor(E, *A, *B, Context);
  if (Found && anyNearby(At, Ctx, MeansXor))
    Found->Least = Level::All;
  return Found;
}

std::optional<Suspicion> checkConstant(Ancestors At, CheckContext &Ctx) {
  const auto *E = At.as<BinaryOperator>();
  const std::optional<Op> Kind =
      E && !E->isTypeDependent() ? operationOf(E->getOpcode()) : std::nullopt;
  const std::optional<Complaint> Found =
      Kind ? examine(At, *E, *Kind, Ctx) : std::nullopt;
  if (!Found || isNeverEvaluated(At, Ctx))
    return std::nullopt;
  Suspicion Result =
      suspect(CheckId::SuspiciousConstant, *Found, *E, Ctx.context());
  // The constant around it may hold the author's attempt at a repair.
  for (At = At.parent(); At.as<Expr>() && Ctx.constantOf(*At.as<Expr>());
       At = At.parent())
    if (At.as<BinaryOperator>())
      Result.Evidence = At.as<Expr>();
  return Result;
}

class SuspiciousConstantCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    if (const std::optional<Suspicion> Found = checkConstant(At, Ctx))
      Out.add(*Found);
  }
};

} // namespace

std::unique_ptr<Check> makeSuspiciousConstantCheck() {
  return std::make_unique<SuspiciousConstantCheck>();
}

} // namespace fold
