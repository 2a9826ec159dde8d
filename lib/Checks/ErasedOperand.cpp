#include "Checks/BugChecks.h"
#include "Checks/Intent.h"
#include "Checks/Wording.h"
#include "Source/Leaf.h"
#include "Source/Target.h"

using namespace clang;

namespace fold {
namespace {

struct Complaint {
  Level Least;
  std::string Message;
  std::string Numbers;
};

const Expr &bare(const Expr *E, const UnitState &U) {
  return *peel(E, View::Written, U.sources());
}

std::string givesAlways(StringRef Result, StringRef Name) {
  return ("this gives " + Result + " with " + Name + " = 1, and with " + Name +
          " = 2 as well")
      .str();
}

/// The same pure text, whose value is no constant.
bool isSameOperand(const Expr &A, const Expr &B, const UnitState &U) {
  if (A.getStmtClass() != B.getStmtClass() || A.isInstantiationDependent() ||
      !isSameTree(A, B, U.context()))
    return false;
  const std::optional<Extent> First = extentOf(A.getSourceRange(), U.context());
  const std::optional<Extent> Second =
      extentOf(B.getSourceRange(), U.context());
  return First && Second &&
         isSameText(textOf(*First, U.context()).str(),
                    textOf(*Second, U.context()).str(),
                    U.context().getLangOpts()) &&
         isPure(A, U.context()) && !A.isEvaluatable(U.context());
}

std::optional<int64_t> writtenNumber(const Expr &E, const UnitState &U) {
  const auto *Literal = dyn_cast_if_present<IntegerLiteral>(
      literalOf(E, View::Written, U.sources()));
  if (!Literal || Literal->getValue().ugt(1))
    return std::nullopt;
  const auto *Sign = dyn_cast<UnaryOperator>(&E);
  const auto Magnitude =
      static_cast<int64_t>(Literal->getValue().getZExtValue());
  return Sign && Sign->getOpcode() == UO_Minus ? -Magnitude : Magnitude;
}

std::optional<Complaint> cancelsItself(const BinaryOperator &E, Op Kind,
                                       const UnitState &U) {
  const Expr &Left = bare(E.getLHS(), U);
  if (!OpSet{Op::Subtract, Op::Divide, Op::Remainder, Op::BitXor}.contains(
          Kind) ||
      E.getType()->isVectorType() ||
      !isSameOperand(Left, bare(E.getRHS(), U), U))
    return std::nullopt;
  const std::string Name = describe(Left, U.context());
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
                                         const UnitState &U) {
  if (!E.getType()->isIntegerType())
    return std::nullopt;
  for (const bool IsRight : {true, false}) {
    const std::optional<int64_t> N =
        writtenNumber(bare(IsRight ? E.getRHS() : E.getLHS(), U), U);
    const Expr &Other = bare(IsRight ? E.getLHS() : E.getRHS(), U);
    if (!N || (*N < 0 && !E.getType()->isSignedIntegerType()))
      continue;
    const bool IsIdle = E.isCompoundAssignmentOp() &&
                        leavesUnchanged(Kind, *N) &&
                        !Other.getType().isVolatileQualified() &&
                        !Other.getType()->isAtomicType();
    if ((!IsIdle && !annihilates(Kind, *N, IsRight)) ||
        Other.isInstantiationDependent() || Other.isEvaluatable(U.context()))
      continue;
    const std::string Name = describe(Other, U.context());
    if (IsIdle)
      return Complaint{Level::Cleanup,
                       quoted(E, U.context()) + " changes nothing",
                       "with " + Name + " = 1 this gives 1"};
    return Complaint{Level::Cleanup,
                     quoted(E, U.context()) + " is 0 whatever '" + Name +
                         "' is",
                     givesAlways("0", Name)};
  }
  return std::nullopt;
}

/// The operator of kind \p Wanted that \p E is, if its overflow is undefined.
const BinaryOperator *
asOverflowing(const Expr &E, std::initializer_list<BinaryOperatorKind> Wanted,
              const UnitState &U) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  return Binary && llvm::is_contained(Wanted, Binary->getOpcode()) &&
                 Binary->getOperatorLoc().isFileID() &&
                 E.getType()->isSignedIntegerType() &&
                 !U.context().getLangOpts().isSignedOverflowDefined()
             ? Binary
             : nullptr;
}

/// `n + 100 < n` and `a * b / b != a`, given as \p Computed and \p Original.
const BinaryOperator *overflowTestedBy(const BinaryOperator &Test,
                                       const Expr &Computed,
                                       const Expr &Original,
                                       const UnitState &U) {
  if (!U.context().hasSameUnqualifiedType(Computed.getType(),
                                          Original.getType()))
    return nullptr;
  const auto Is = [&](const Expr *Operand, const Expr &Wanted) {
    return isSameOperand(bare(Operand, U), Wanted, U);
  };
  if (const BinaryOperator *Sum =
          Test.isRelationalOp() ? asOverflowing(Computed, {BO_Add, BO_Sub}, U)
                                : nullptr)
    return Is(Sum->getLHS(), Original) ||
                   (Sum->getOpcode() == BO_Add && Is(Sum->getRHS(), Original))
               ? Sum
               : nullptr;
  const BinaryOperator *Quotient =
      Test.isEqualityOp() ? asOverflowing(Computed, {BO_Div}, U) : nullptr;
  const BinaryOperator *Product =
      Quotient ? asOverflowing(bare(Quotient->getLHS(), U), {BO_Mul}, U)
               : nullptr;
  if (!Product)
    return nullptr;
  const auto IsDivisor = [&](const Expr *Factor) {
    return isSameTree(bare(Factor, U), bare(Quotient->getRHS(), U),
                      U.context());
  };
  return (Is(Product->getLHS(), Original) && IsDivisor(Product->getRHS())) ||
                 (Is(Product->getRHS(), Original) &&
                  IsDivisor(Product->getLHS()))
             ? Product
             : nullptr;
}

std::optional<Complaint> reliesOnOverflow(const BinaryOperator &E,
                                          const UnitState &U) {
  const Expr &Left = bare(E.getLHS(), U);
  const Expr &Right = bare(E.getRHS(), U);
  if (!isa<BinaryOperator>(Left) && !isa<BinaryOperator>(Right))
    return std::nullopt;
  const BinaryOperator *Overflowing = overflowTestedBy(E, Left, Right, U);
  Overflowing = Overflowing ? Overflowing : overflowTestedBy(E, Right, Left, U);
  if (!Overflowing)
    return std::nullopt;
  Lifter Terms(U.context(), semanticsAt(E, U.context(), {}),
               {.Through = View::Present});
  const Syntax *Root = Terms.lift(*Overflowing);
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
                       quoted(*Overflowing, U.context()) +
                       " is undefined instead of wrapping; compare with the "
                       "type's limit first"};
}

} // namespace

std::optional<Suspicion> checkErasure(Path At, UnitState &U) {
  const auto *E = At.as<BinaryOperator>();
  if (!E || E->getOperatorLoc().isMacroID() || E->isTypeDependent())
    return std::nullopt;
  const std::optional<Op> Kind = operationOf(E->getOpcode());
  if (!Kind || BranchOps.contains(*Kind) || ShiftOps.contains(*Kind))
    return std::nullopt;
  std::optional<Complaint> Found = E->isComparisonOp()
                                       ? reliesOnOverflow(*E, U)
                                       : cancelsItself(*E, *Kind, U);
  if (!Found && !E->isComparisonOp())
    Found = erasedByLiteral(*E, *Kind, U);
  if (!Found || U.directives().touch(*E))
    return std::nullopt;
  if (Found->Least == Level::Cleanup && erasureLooksDeliberate(At, U))
    Found->Least = Level::All;
  Suspicion Result =
      suspect(Check::ErasedOperand, Found->Least, E->getOperatorLoc(), *E,
              Found->Message, U.context());
  Result.Found.Notes.push_back({Result.Found.Location, Found->Numbers});
  Result.Evidence = E;
  return Result;
}

} // namespace fold
