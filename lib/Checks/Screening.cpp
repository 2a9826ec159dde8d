#include "Checks/Screening.h"
#include "Source/Lift.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {
namespace {

/// What stands out about an operand.
struct Features {
  /// One bit for each variable or member that it reads.
  uint64_t Names = 0;
  bool IsConstant = false;
  bool IsOperator = false;
  /// A literal is added, or is a factor, somewhere in its arithmetic.
  bool HasOffset = false;
  bool HasScale = false;
  bool IsNegative = false;
  /// The literal's magnitude, if it is 0 or 1.
  std::optional<unsigned> Unit;
};

uint64_t bitOf(const void *Identity) {
  return uint64_t{1}
         << (llvm::DenseMapInfo<const void *>::getHashValue(Identity) % 61);
}

/// Equal leaves get the same bit.
uint64_t nameOfLeaf(const Expr &E, unsigned Depth = 0) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return bitOf(Name->getDecl()->getCanonicalDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return bitOf(Member->getMemberDecl());
  const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E);
  if (!Subscript || Depth > 4)
    return uint64_t{1} << (E.getStmtClass() % 61);
  const auto *Index = dyn_cast<IntegerLiteral>(Subscript->getIdx());
  return llvm::rotl(
      nameOfLeaf(*Subscript->getBase()->IgnoreParenImpCasts(), Depth + 1),
      static_cast<int>(Index ? 1 + (Index->getValue().getLimitedValue() % 32)
                             : 0));
}

Features featuresOfLiteral(const Expr &E, const Expr &Literal) {
  Features Result{.IsConstant = true, .IsNegative = &E != &Literal};
  const auto *Whole = dyn_cast<IntegerLiteral>(&Literal);
  const auto *Real = dyn_cast<FloatingLiteral>(&Literal);
  for (const unsigned N : {0U, 1U})
    if ((Whole && Whole->getValue() == N) ||
        (Real && Real->getValue().isExactlyValue(N)))
      Result.Unit = N;
  return Result;
}

class Screen {
public:
  explicit Screen(const ASTContext &Context) : Context(Context) {}

  bool Matters = false;

  Features look(const Expr &Written, unsigned Depth) {
    const SourceManager &Sources = Context.getSourceManager();
    const Expr &E = *peel(&Written, View::Written, Sources);
    if (const Expr *Literal = literalOf(E, View::Written, Sources))
      return featuresOfLiteral(E, *Literal);
    const auto *Call = dyn_cast<CallExpr>(&E);
    Matters |= Depth > MaxLiftDepth || E.getType()->isVectorType() ||
               (Call && mathFunctionOf(*Call, Context));
    const std::optional<Shape> Operator =
        Matters ? std::nullopt : operatorOf(E, View::Written, Sources);
    if (!Operator)
      return {.Names = nameOfLeaf(E)};
    const Features A = look(*Operator->Operands.front(), Depth + 1);
    if (Operator->Operands.size() == 1)
      return unary(Operator->Kind, A);
    Features B = look(*Operator->Operands.back(), Depth + 1);
    if (Operator->Kind == Op::Select) {
      const Features Then = look(*Operator->Operands[1], Depth + 1);
      Matters |= (Then.Names & B.Names) != 0 ||
                 (Then.IsConstant && B.IsConstant && Then.Unit == B.Unit);
      return {.Names = A.Names | Then.Names | B.Names, .IsOperator = true};
    }
    return binary(Operator->Kind, A, B, E.getType()->isIntegerType());
  }

private:
  Features unary(Op Kind, Features A) {
    Matters |=
        Kind != Op::Cast &&
        (A.IsOperator || (A.IsConstant && (A.IsNegative || Kind == Op::Not)));
    A.IsOperator |= Kind != Op::Cast;
    A.IsNegative = Kind == Op::Negate || Kind == Op::Complement;
    return A;
  }

  Features binary(Op Kind, const Features &A, const Features &B,
                  bool IsInteger) {
    Features Result{.Names = A.Names | B.Names,
                    .IsConstant = A.IsConstant && B.IsConstant,
                    .IsOperator = true};
    const bool HasLiteral = A.IsConstant || B.IsConstant;
    if (ShiftOps.contains(Kind) ||
        (HasLiteral && (Kind == Op::BitAnd || Kind == Op::BitOr)))
      return Result;
    const bool Repeats = (A.Names & B.Names) != 0;
    if (ComparisonOps.contains(Kind) || BranchOps.contains(Kind)) {
      Matters |= Repeats && BranchOps.contains(Kind);
      return Result;
    }
    const bool IsSum = SumOps.contains(Kind) || Kind == Op::BitXor;
    const unsigned Neutral = IsSum ? 0 : 1;
    const bool Merges =
        IsSum ? (A.HasOffset || A.IsConstant) && (B.HasOffset || B.IsConstant)
              : (A.HasScale || A.IsConstant) && (B.HasScale || B.IsConstant);
    const bool Cancels = Repeats && (Kind != Op::Multiply) &&
                         (IsInteger || (A.HasScale && B.HasScale));
    Matters |= Merges || Cancels || A.Unit == Neutral || B.Unit == Neutral ||
               (IsInteger && DivisionOps.contains(Kind)) ||
               (IsSum ? B.IsNegative
                      : (A.IsNegative && (B.IsNegative || B.IsConstant)) ||
                            (B.IsNegative && A.IsConstant));
    Result.HasOffset = A.HasOffset || B.HasOffset || (IsSum && HasLiteral);
    Result.HasScale = !IsSum && (A.HasScale || B.HasScale || HasLiteral);
    return Result;
  }

  const ASTContext &Context;
};

} // namespace

bool mayNeedCleanup(const Expr &Root, const ASTContext &Context) {
  Screen Check(Context);
  Check.look(Root, 0);
  return Check.Matters;
}

} // namespace fold
