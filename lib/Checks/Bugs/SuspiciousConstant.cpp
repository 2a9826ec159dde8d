// `fold-suspicious-constant`: a constant that overflows, wraps or is undefined.

#include "AST/TypeModel.h"
#include "Checks/Bugs/DeadCode.h"
#include "Checks/Check.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

struct Complaint {
  std::string Message;
  std::string Numbers;
};

std::string quotedType(QualType T, const ASTContext &Context) {
  return "'" + T.getUnqualifiedType().getAsString(Context.getPrintingPolicy()) +
         "'";
}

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

/// The wider type that the value at \p At ends up in unasked, if any.
QualType widenedTo(Ancestors At, const ASTContext &Context) {
  const QualType Own = At.as<Expr>()->getType();
  for (Ancestors Outer = At.parent(); Outer.as<Expr>();
       Outer = Outer.parent()) {
    const auto *Cast = Outer.as<ImplicitCastExpr>();
    const auto *Binary = Outer.as<BinaryOperator>();
    if (Cast &&
        (Cast->getCastKind() == CK_IntegralToFloating ||
         (Cast->getCastKind() == CK_IntegralCast &&
          Context.getIntWidth(Cast->getType()) > Context.getIntWidth(Own))))
      return Cast->getType();
    if (!Cast && !Outer.as<ParenExpr>() &&
        !(Binary && (Binary->getOpcode() == BO_Mul || Binary->isAdditiveOp())))
      break;
  }
  return {};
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
  return Complaint{"'^' is exclusive or, not a power",
                   spellNumber(A) + " ^ " + spellNumber(B) + " is " +
                       spellNumber(Scalar{A.Ty, A.Bits ^ B.Bits}) + ", not " +
                       spellNumber(Power)};
}

std::optional<Complaint> outOfRange(Ancestors At, Op Kind, const Scalar &A,
                                    const Scalar &B, bool IsDefined,
                                    const ASTContext &Context) {
  const QualType Own = At.as<Expr>()->getType();
  const std::optional<Integer> True = unboundedResult(Kind, A, B);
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
    return Complaint{"constant overflows " + quotedType(Own, Context),
                     Sum + " needs the value " + spellNumber(*True) +
                         ", outside " + spellNumber(A.Ty.range().Min) + " to " +
                         spellNumber(A.Ty.range().Max)};
  const QualType Wide = widenedTo(At, Context);
  if (Wide.isNull() || A.Bits.isAllOnes())
    return std::nullopt;
  return Complaint{"constant wraps in " + quotedType(Own, Context) +
                       " before it is widened to " + quotedType(Wide, Context),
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
    return Complaint{"integer division by zero",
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
    return Complaint{"shift count is out of range",
                     "the count is " + spellNumber(*B) + ", and " +
                         quotedType(E.getType(), Context) + " has " +
                         std::to_string(A->Ty.Width) + " bits"};
  }

  const std::optional<Scalar> Result =
      evaluate(Kind, A->Ty, {*A, *B}, semanticsAt(E, Context, {}));
  return Kind == Op::BitXor
             ? powerMistakenForXor(E, *A, *B, Context)
             : outOfRange(At, Kind, *A, *B, Result.has_value(), Context);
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
      suspect(CheckId::SuspiciousConstant, Level::Bugs, E->getOperatorLoc(), *E,
              Found->Message, Ctx.context());
  Result.Found.Notes.push_back({Result.Found.Location, Found->Numbers});
  Result.Evidence = E;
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
