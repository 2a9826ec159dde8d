// `fold-erased-operand`: an operand that cannot affect the result.

#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Checks/Check.h"
#include "Checks/Fold/Intent.h"
#include "Checks/Wording.h"

using namespace clang;

namespace fold {
namespace {

struct Complaint {
  Level Least;
  std::string Message;
  std::string Numbers;
};

const Expr &bare(const Expr *E, const CheckContext &Ctx) {
  return *peel(E, MacroView::Written, Ctx.sources());
}

std::string givesAlways(StringRef Result, StringRef Name) {
  return ("this gives " + Result + " with " + Name + " = 1, and with " + Name +
          " = 2 as well")
      .str();
}

/// The same pure text, whose value is no constant.
bool isSameOperand(const Expr &A, const Expr &B, const CheckContext &Ctx) {
  if (A.getStmtClass() != B.getStmtClass() || A.isInstantiationDependent() ||
      !isSameTree(A, B, Ctx.context()))
    return false;
  const std::optional<Extent> First =
      extentOf(A.getSourceRange(), Ctx.context());
  const std::optional<Extent> Second =
      extentOf(B.getSourceRange(), Ctx.context());
  return First && Second &&
         isSameText(textOf(*First, Ctx.context()).str(),
                    textOf(*Second, Ctx.context()).str(),
                    Ctx.context().getLangOpts()) &&
         isPure(A, Ctx.context()) && !A.isEvaluatable(Ctx.context());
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

/// The operator of kind \p Wanted that \p E is, if its overflow is undefined.
const BinaryOperator *
asOverflowing(const Expr &E, std::initializer_list<BinaryOperatorKind> Wanted,
              const CheckContext &Ctx) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  return Binary && llvm::is_contained(Wanted, Binary->getOpcode()) &&
                 Binary->getOperatorLoc().isFileID() &&
                 E.getType()->isSignedIntegerType() &&
                 !Ctx.context().getLangOpts().isSignedOverflowDefined()
             ? Binary
             : nullptr;
}

/// `n + 100 < n` and `a * b / b != a`, given as \p Computed and \p Original.
const BinaryOperator *overflowTestedBy(const BinaryOperator &Test,
                                       const Expr &Computed,
                                       const Expr &Original,
                                       const CheckContext &Ctx) {
  if (!Ctx.context().hasSameUnqualifiedType(Computed.getType(),
                                            Original.getType()))
    return nullptr;
  const auto Is = [&](const Expr *Operand, const Expr &Wanted) {
    return isSameOperand(bare(Operand, Ctx), Wanted, Ctx);
  };
  if (const BinaryOperator *Sum =
          Test.isRelationalOp() ? asOverflowing(Computed, {BO_Add, BO_Sub}, Ctx)
                                : nullptr)
    return Is(Sum->getLHS(), Original) ||
                   (Sum->getOpcode() == BO_Add && Is(Sum->getRHS(), Original))
               ? Sum
               : nullptr;
  const BinaryOperator *Quotient =
      Test.isEqualityOp() ? asOverflowing(Computed, {BO_Div}, Ctx) : nullptr;
  const BinaryOperator *Product =
      Quotient ? asOverflowing(bare(Quotient->getLHS(), Ctx), {BO_Mul}, Ctx)
               : nullptr;
  if (!Product)
    return nullptr;
  const auto IsDivisor = [&](const Expr *Factor) {
    return isSameTree(bare(Factor, Ctx), bare(Quotient->getRHS(), Ctx),
                      Ctx.context());
  };
  return (Is(Product->getLHS(), Original) && IsDivisor(Product->getRHS())) ||
                 (Is(Product->getRHS(), Original) &&
                  IsDivisor(Product->getLHS()))
             ? Product
             : nullptr;
}

std::optional<Complaint> reliesOnOverflow(const BinaryOperator &E,
                                          const CheckContext &Ctx) {
  const Expr &Left = bare(E.getLHS(), Ctx);
  const Expr &Right = bare(E.getRHS(), Ctx);
  if (!isa<BinaryOperator>(Left) && !isa<BinaryOperator>(Right))
    return std::nullopt;
  const BinaryOperator *Overflowing = overflowTestedBy(E, Left, Right, Ctx);
  Overflowing =
      Overflowing ? Overflowing : overflowTestedBy(E, Right, Left, Ctx);
  if (!Overflowing)
    return std::nullopt;
  Lifter Terms(Ctx.context(), semanticsAt(E, Ctx.context(), {}),
               {.Through = MacroView::Present});
  const Occurrence *Root = Terms.lift(*Overflowing);
  const std::optional<Input> Values =
      Root ? findInput(
                 Root->Value, {}, Terms.pool().semantics(),
                 [&](const Input &At) { return !At.evaluate(Root->Value); })
           : std::nullopt;
  if (!Values)
    return std::nullopt;
  return Complaint{Level::Bugs,
                   "this test for overflow relies on signed overflow, and the "
                   "compiler may remove it",
                   withValues(*Values, Root->Value, Terms) +
                       quoted(*Overflowing, Ctx.context()) +
                       " is undefined instead of wrapping; compare with the "
                       "type's limit first"};
}

std::optional<Suspicion> checkErasure(Ancestors At, CheckContext &Ctx) {
  const auto *E = At.as<BinaryOperator>();
  if (!E || E->getOperatorLoc().isMacroID() || E->isTypeDependent())
    return std::nullopt;
  const std::optional<Op> Kind = operationOf(E->getOpcode());
  if (!Kind || BranchOps.contains(*Kind) || ShiftOps.contains(*Kind))
    return std::nullopt;
  std::optional<Complaint> Found = E->isComparisonOp()
                                       ? reliesOnOverflow(*E, Ctx)
                                       : cancelsItself(*E, *Kind, Ctx);
  if (!Found && !E->isComparisonOp())
    Found = erasedByLiteral(*E, *Kind, Ctx);
  if (!Found || Ctx.directives().touch(*E))
    return std::nullopt;
  if (Found->Least == Level::Cleanup && erasureLooksDeliberate(At, Ctx))
    Found->Least = Level::All;
  Suspicion Result =
      suspect(CheckId::ErasedOperand, Found->Least, E->getOperatorLoc(), *E,
              Found->Message, Ctx.context());
  Result.Found.Notes.push_back({Result.Found.Location, Found->Numbers});
  Result.Evidence = E;
  Result.FoldsFromAll = true;
  return Result;
}

class ErasedOperandCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    if (const std::optional<Suspicion> Found =
            IsWritten ? checkErasure(At, Ctx) : std::nullopt)
      Out.add(*Found);
  }
};

} // namespace

std::unique_ptr<Check> makeErasedOperandCheck() {
  return std::make_unique<ErasedOperandCheck>();
}

} // namespace fold
