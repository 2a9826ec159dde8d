#include "Checks/Bugs/MistypedTest.h"
#include "Checks/Bugs/BoundTest.h"
#include "Checks/Bugs/Operands.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

bool isTest(const Expr &E) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  return E.getExprLoc().isFileID() &&
         ((Binary && (Binary->isRelationalOp() || Binary->isEqualityOp() ||
                      Binary->isLogicalOp())) ||
          (Unary && Unary->getOpcode() == UO_LNot));
}

/// `low < x < 9`, `!x == 5`.
std::optional<Complaint> comparesTest(const BinaryOperator &E,
                                      CheckContext &Ctx) {
  const std::optional<BoundTest> Test =
      isTest(*E.getLHS()->IgnoreParenImpCasts()) ? boundTestOf(E, Ctx)
                                                 : std::nullopt;
  if (!Test || !isTest(*Test->Subject))
    return std::nullopt;
  const auto HoldsAt = [&](int Truth) {
    return Test->holdsAt(Scalar::of(Test->Bound.Ty, Integer(Truth)));
  };
  // A name for 0 or 1 may have the other value in another build.
  const bool IsOpen = !isWrittenNumber(*Test->WrittenBound) &&
                      naturalOf(*Test->WrittenBound, Ctx) <= uint64_t{1} &&
                      !Test->Bound.isNegative();
  if (HoldsAt(0) != HoldsAt(1) || IsOpen)
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  return Complaint{Level::Bugs,
                   "this test is " + verdict(HoldsAt(0)) + ": " +
                       quoted(*Test->Subject, Context) + " is only 0 or 1",
                   "it is that result which is compared with " +
                       spellNumber(Test->Bound)};
}

/// `a->size == a->size`. A floating value is compared with itself to find a
/// NaN.
std::optional<Complaint> comparesWithItself(const BinaryOperator &E,
                                            CheckContext &Ctx) {
  const Expr &Left = *peel(E.getLHS(), MacroView::Written, Ctx.sources());
  const Expr &Right = *peel(E.getRHS(), MacroView::Written, Ctx.sources());
  if (!(Left.getType()->isIntegralOrEnumerationType() ||
        Left.getType()->isPointerType()) ||
      declarationOf(Left) != declarationOf(Right) ||
      !isSameOperand(Left, Right, Ctx))
    return std::nullopt;
  const bool Result = llvm::is_contained({BO_EQ, BO_LE, BO_GE}, E.getOpcode());
  const std::string Name = describe(Left, Ctx.context());
  return Complaint{Level::Bugs,
                   "this test is " + verdict(Result) + ": '" + Name +
                       "' is compared with itself",
                   "this gives " + std::to_string(Result) + " whatever '" +
                       Name + "' is; was another operand meant?"};
}

} // namespace

std::optional<Complaint> mistypedComparison(const BinaryOperator &E,
                                            CheckContext &Ctx) {
  if (E.getOpcode() == BO_Cmp)
    return std::nullopt;
  std::optional<Complaint> Found = comparesTest(E, Ctx);
  return Found ? Found : comparesWithItself(E, Ctx);
}

std::optional<Complaint> strayConstant(const BinaryOperator &Chain,
                                       CheckContext &Ctx) {
  const Expr &Last = *Chain.getRHS()->IgnoreParenImpCasts();
  // Code is switched on and off with 0 and 1, or with a test of constants.
  const std::optional<uint64_t> Value =
      isa<IntegerLiteral, CharacterLiteral, DeclRefExpr>(Last) ||
              asBinary(Last, {BO_Shl, BO_Or})
          ? naturalOf(Last, Ctx)
          : std::nullopt;
  if (!Value || *Value <= 1)
    return std::nullopt;
  const BinaryOperator *Longer = asBinary(*Chain.getLHS(), {Chain.getOpcode()});
  const Expr &Before =
      *(Longer ? Longer->getRHS() : Chain.getLHS())->IgnoreParenImpCasts();
  if (Before.isInstantiationDependent() || Ctx.constantOf(Before))
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  const std::string Constant =
      describe(*Chain.getRHS()->IgnoreImpCasts(), Context);
  const bool IsOr = Chain.getOpcode() == BO_LOr;
  const BinaryOperator *Test = asBinary(Before, {IsOr ? BO_EQ : BO_NE});
  std::string Meant;
  if (Test && Ctx.constantOf(*Test->getRHS()))
    Meant = describe(*Test->getLHS(), Context) + (IsOr ? " == " : " != ") +
            Constant;
  else if (!IsOr && llvm::isShiftedMask_64(*Value) &&
           Before.getType()->isIntegerType() &&
           !Before.isKnownToHaveBooleanValue())
    Meant = describe(Before, Context) + " & " + Constant;
  else
    return std::nullopt;
  return Complaint{Level::Bugs,
                   "'" + Constant + "' is no test: as an operand of '" +
                       Chain.getOpcodeStr().str() + "' it is always true",
                   "its value " + spellBits(*Value) +
                       " counts as 1 here; was '" + Meant + "' meant?"};
}

} // namespace fold
