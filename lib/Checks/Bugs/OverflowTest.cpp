#include "Checks/Bugs/OverflowTest.h"
#include "AST/Walk.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/Probe.h"
#include "Checks/Nearby.h"

using namespace clang;

namespace fold {
namespace {

const Expr &bare(const Expr *E, const CheckContext &Ctx) {
  return *peel(E, MacroView::Written, Ctx.sources());
}

/// The operator of kind \p Wanted that \p E is, if its overflow is undefined.
const BinaryOperator *
asOverflowing(const Expr &E, std::initializer_list<BinaryOperatorKind> Wanted,
              const CheckContext &Ctx) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  return Binary && llvm::is_contained(Wanted, Binary->getOpcode()) &&
                 Binary->getOperatorLoc().isFileID() &&
                 (E.getType()->isSignedIntegerType() ||
                  E.getType()->isPointerType()) &&
                 !Ctx.context().getLangOpts().isSignedOverflowDefined()
             ? Binary
             : nullptr;
}

/// `n + 100 < n` and `a * b / b != a`, given as \p Computed and \p Original.
const BinaryOperator *overflowTestedBy(const BinaryOperator &Test,
                                       const Expr &Computed,
                                       const Expr &Original,
                                       const CheckContext &Ctx) {
  if (!isa<BinaryOperator>(Computed) ||
      !Ctx.context().hasSameUnqualifiedType(Computed.getType(),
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

/// The value that the variable \p E was declared with, if it is a sum.
const BinaryOperator *declaredSum(const Expr &E) {
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  const Expr *Start =
      Variable && Variable->isLocalVarDecl() ? Variable->getInit() : nullptr;
  return Start && Start->getType() == Start->IgnoreParenImpCasts()->getType()
             ? asBinary(*Start, {BO_Add})
             : nullptr;
}

/// `if (sum < base) sum = base;` is there for an addend that is negative.
bool clampsTo(const Expr &Original, Ancestors At, const ASTContext &Context) {
  const auto *If = At.consumer().as<IfStmt>();
  return If && anyBelow(*If->getThen(), [&](const Stmt &S) {
           const auto *Store = dyn_cast<BinaryOperator>(&S);
           const auto *Return = dyn_cast<ReturnStmt>(&S);
           const Expr *Value = Return ? Return->getRetValue()
                               : Store && Store->getOpcode() == BO_Assign
                                   ? Store->getRHS()
                                   : nullptr;
           return Value && areAlike(*Value, Original, Context);
         });
}

/// `int last = first + count; if (last < first)`.
const BinaryOperator *overflowCarriedTo(Ancestors At, const Expr &Computed,
                                        const Expr &Original,
                                        CheckContext &Ctx) {
  const auto &Test = *At.as<BinaryOperator>();
  const BinaryOperator *Sum = declaredSum(Computed);
  const bool ComputedIsLeft = &Computed == &bare(Test.getLHS(), Ctx);
  if (!Sum || Test.getOpcode() != (ComputedIsLeft ? BO_LT : BO_GT) ||
      !overflowTestedBy(Test, *Sum, Original, Ctx) ||
      clampsTo(Original, At, Ctx.context()))
    return nullptr;
  FactFlow *Around = Ctx.flowAt(At);
  const auto StillHolds = [Sum](const Premise *P) {
    return P->Kind == Premise::Equals &&
           P->Source->IgnoreParenImpCasts() == Sum;
  };
  return Around && llvm::any_of(Around->premisesAt(Test), StillHolds) ? Sum
                                                                      : nullptr;
}

std::optional<Complaint> complain(Level Least,
                                  const BinaryOperator &Overflowing,
                                  Ancestors At, CheckContext &Ctx) {
  const std::string Text = quoted(Overflowing, Ctx.context());
  if (Overflowing.getType()->isPointerType())
    return Complaint{Least,
                     "this test for overflow relies on a pointer wrapping, and "
                     "the compiler may remove it",
                     Text + " is undefined once it leaves its array; compare "
                            "the offset with the room that is left"};
  Probe Sum(Overflowing, At, Ctx);
  const std::optional<Input> Values =
      Sum.term() ? findInput(Sum.term(), {}, Sum.pool().semantics(),
                             [&](const Input &Tried) {
                               return !Tried.evaluate(Sum.term());
                             })
                 : std::nullopt;
  if (!Values)
    return std::nullopt;
  return Complaint{Least,
                   "this test for overflow relies on signed overflow, and the "
                   "compiler may remove it",
                   Sum.describe(*Values, Sum.term()) + Text +
                       " is undefined instead of wrapping; compare with the "
                       "type's limit first"};
}

} // namespace

std::optional<Complaint> reliesOnOverflow(Ancestors At, CheckContext &Ctx) {
  const auto &Test = *At.as<BinaryOperator>();
  const Expr *Left = Test.getLHS()->IgnoreParenImpCasts();
  const Expr *Right = Test.getRHS()->IgnoreParenImpCasts();
  for (const auto &[Computed, Original] :
       {std::pair(Left, Right), std::pair(Right, Left)}) {
    if (const BinaryOperator *Overflowing =
            overflowTestedBy(Test, *Computed, *Original, Ctx))
      return complain(Level::Bugs, *Overflowing, At, Ctx);
    if (const BinaryOperator *Overflowing =
            overflowCarriedTo(At, *Computed, *Original, Ctx))
      return complain(Level::Cleanup, *Overflowing, At, Ctx);
  }
  return std::nullopt;
}

} // namespace fold
