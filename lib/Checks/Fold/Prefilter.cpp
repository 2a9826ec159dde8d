#include "Checks/Fold/Prefilter.h"
#include "AST/MathCalls.h"
#include "Lift/Lift.h"
#include "clang/AST/ExprCXX.h"
#include <bitset>
#include <cmath>

using namespace clang;

namespace fold {
namespace {

/// Longer chains are compared by their latest members only.
constexpr size_t MaxCompared = 16;

constexpr OpSet TruthOps = {Op::Not,       Op::Less,         Op::Greater,
                            Op::LessEqual, Op::GreaterEqual, Op::Equal,
                            Op::NotEqual,  Op::And,          Op::Or};

/// What stands out about an operand.
struct Features {
  /// Where its leaves and its tests start in the screen's lists.
  size_t FirstLeaf = 0;
  size_t FirstTest = 0;
  /// Its outermost operator.
  Op Kind = Op::Leaf;
  /// It has only literals; `Number` is set if it is just one.
  bool IsConstant = false;
  std::optional<double> Number;
  bool HasQuantity = false;
  /// A literal is added, or is a factor, somewhere in its arithmetic.
  bool HasOffset = false;
  bool HasScale = false;
  /// Its value if every leaf is 0, as far as sums and products tell.
  double Offset = 0;

  bool isNegative() const {
    return Kind == Op::Negate || Number.value_or(0) < 0;
  }
};

/// Whether \p Operand is the result of arithmetic, and no leaf, literal or
/// test.
bool isComputed(const Features &Operand) {
  return Operand.Kind != Op::Leaf && Operand.Kind != Op::Constant &&
         !TruthOps.contains(Operand.Kind);
}

/// An operand of `&&` or `||`: `Subject` compared with `Bound`, or just tested.
struct Test {
  size_t Subject;
  Op Kind = Op::NotEqual;
  std::optional<double> Bound = 0;

  bool holdsAt(double X) const {
    const double Limit = Bound.value_or(0);
    if (X == Limit)
      return OpSet{Op::Equal, Op::LessEqual, Op::GreaterEqual}.contains(Kind);
    return Kind == Op::NotEqual ||
           (X < Limit ? OpSet{Op::Less, Op::LessEqual}
                      : OpSet{Op::Greater, Op::GreaterEqual})
               .contains(Kind);
  }
};

/// Whether one of two tests may decide the other, or the whole of \p Chain.
bool overlap(const Test &A, const Test &B, Op Chain) {
  if (A.Subject != B.Subject || !A.Bound || !B.Bound)
    return A.Subject == B.Subject;
  std::bitset<4> Outcomes;
  for (const double Bound : {*A.Bound, *B.Bound})
    for (const double X : {Bound - 1, Bound, Bound + 1})
      Outcomes.set((A.holdsAt(X) ? 1 : 0) + (B.holdsAt(X) ? 2 : 0));
  return !Outcomes[1] || !Outcomes[2] || !Outcomes[Chain == Op::And ? 3 : 0];
}

/// Equal leaves have equal hashes.
size_t hashOf(const Expr &Written, unsigned Depth = 0) {
  const Expr &E = *Written.IgnoreParenImpCasts();
  const auto Mix = [](size_t A, size_t B) { return (A * 1000003) ^ B; };
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return reinterpret_cast<size_t>(Name->getDecl()->getCanonicalDecl());
  if (const auto *Literal = dyn_cast<IntegerLiteral>(&E))
    return Literal->getValue().getLimitedValue();
  if (const auto *Character = dyn_cast<CharacterLiteral>(&E))
    return Character->getValue();
  const auto *Member = dyn_cast<MemberExpr>(&E);
  size_t Hash = Member ? reinterpret_cast<size_t>(Member->getMemberDecl())
                       : E.getStmtClass();
  if (Depth < 3)
    for (const Stmt *Child : E.children())
      if (const auto *Part = dyn_cast_if_present<Expr>(Child))
        Hash = Mix(Hash, hashOf(*Part, Depth + 1));
  return Hash;
}

double numberOf(const Expr &E, const Expr &Literal) {
  const auto *Sign = dyn_cast<UnaryOperator>(&E);
  const double Factor = Sign && Sign->getOpcode() == UO_Minus ? -1 : 1;
  if (const auto *Whole = dyn_cast<IntegerLiteral>(&Literal))
    return Factor * static_cast<double>(Whole->getValue().getLimitedValue());
  const auto *Real = dyn_cast<FloatingLiteral>(&Literal);
  return Factor * (Real ? Real->getValueAsApproximateDouble()
                        : cast<CXXBoolLiteralExpr>(Literal).getValue());
}

class Screen {
public:
  explicit Screen(const ASTContext &Context) : Context(Context) {}

  bool IsSuspect = false;

  Features look(const Expr &Written, unsigned Depth) {
    const SourceManager &Sources = Context.getSourceManager();
    const Expr &E = *peel(&Written, MacroView::Written, Sources);
    Features Result{Leaves.size(), Tests.size()};
    if (const Expr *Literal = literalOf(E, MacroView::Written, Sources)) {
      const double Number = numberOf(E, *Literal);
      Result.Kind = Op::Constant;
      Result.IsConstant = true;
      Result.Number = Result.Offset = Number;
      Result.HasQuantity =
          std::abs(Number) >= 10 || Number != std::trunc(Number);
      return Result;
    }
    const auto *Call = dyn_cast<CallExpr>(&E);
    const bool IsVector = E.getType()->isVectorType();
    suspect(Depth > MaxLiftDepth || IsVector ||
            (Call && isMathOnConstants(*Call)));
    const std::optional<WrittenOperator> Operator =
        Depth > MaxLiftDepth ? std::nullopt
                             : operatorOf(E, MacroView::Written, Sources);
    if (!Operator) {
      Leaves.push_back(&E);
      return Result;
    }
    Result.Kind = Operator->Kind;
    const Features A = look(*Operator->operands().front(), Depth + 1);
    if (Operator->operands().size() == 1)
      return unary(Operator->Kind, A);
    if (Result.Kind == Op::And || Result.Kind == Op::Or)
      return chain(Result, A, *Operator->operands().back(), Depth);
    const Features B = look(*Operator->operands()[1], Depth + 1);
    if (Result.Kind != Op::Select)
      return binary(Result, A, B, E.getType()->isIntegerType());
    const Features C = look(*Operator->operands()[2], Depth + 1);
    // A variable that is tested for zero is known in one arm.
    suspect(repeatsLeaf(A, B) &&
            (!ComparisonOps.contains(A.Kind) || A.Kind == Op::Equal ||
             A.Kind == Op::NotEqual));
    suspect(B.Kind == C.Kind &&
            (B.Number ? B.Number == C.Number
                      : subject(B.FirstLeaf, C.FirstLeaf) ==
                            subject(C.FirstLeaf, Leaves.size())));
    return Result;
  }

private:
  void suspect(bool Seems) { IsSuspect |= Seems; }

  bool isMathOnConstants(const CallExpr &Call) const {
    return Call.getNumArgs() != 0 &&
           !isa<DeclRefExpr, MemberExpr>(
               Call.getArg(Call.getNumArgs() - 1)->IgnoreParenImpCasts()) &&
           mathFunctionOf(Call, Context);
  }

  /// The same for the same leaves in any order.
  size_t subject(size_t First, size_t End) const {
    size_t Hash = 0;
    for (const Expr *Leaf : llvm::ArrayRef(Leaves)
                                .slice(First, End - First)
                                .take_back(MaxCompared))
      Hash += hashOf(*Leaf);
    return Hash;
  }

  /// Whether a leaf of the left operand stands in the right one too.
  bool repeatsLeaf(const Features &A, const Features &B) const {
    const llvm::ArrayRef<const Expr *> All(Leaves);
    for (const Expr *Left : All.slice(A.FirstLeaf, B.FirstLeaf - A.FirstLeaf)
                                .take_back(MaxCompared))
      for (const Expr *Right :
           All.drop_front(B.FirstLeaf).take_front(MaxCompared))
        if (Left->getStmtClass() == Right->getStmtClass() &&
            hashOf(*Left) == hashOf(*Right))
          return true;
    return false;
  }

  Features unary(Op Kind, Features A) {
    if (Kind == Op::Cast)
      return A;
    suspect(A.Kind == Kind ||
            (Kind == Op::Not ? A.IsConstant || ComparisonOps.contains(A.Kind)
                             : A.isNegative()));
    // A sign or a complement may merge with the sum or the test below it.
    suspect(Kind != Op::Not &&
            (A.HasOffset || A.IsConstant || TruthOps.contains(A.Kind)));
    A.HasOffset |= Kind == Op::Complement;
    A.Offset = Kind == Op::Plus ? A.Offset
                                : -A.Offset - (Kind == Op::Complement ? 1 : 0);
    A.Kind = Kind;
    A.Number.reset();
    return A;
  }

  void addTest(const Features &Operand) {
    if (Operand.Kind == Op::And || Operand.Kind == Op::Or)
      return;
    Test Next{subject(Operand.FirstLeaf, Leaves.size()),
              Operand.Kind == Op::Not ? Op::Equal : Op::NotEqual};
    if (ComparisonOps.contains(Operand.Kind))
      Next = {Next.Subject, LastComparison.Kind, LastComparison.Bound};
    Tests.push_back(Next);
  }

  Features chain(Features Result, const Features &A, const Expr &Right,
                 unsigned Depth) {
    addTest(A);
    const Features B = look(Right, Depth + 1);
    addTest(B);
    suspect((isComputed(A) || isComputed(B)) && repeatsLeaf(A, B));
    const llvm::ArrayRef<Test> All(Tests);
    for (const Test &First : All.slice(A.FirstTest, B.FirstTest - A.FirstTest)
                                 .take_back(MaxCompared))
      for (const Test &Second :
           All.drop_front(B.FirstTest).take_front(MaxCompared))
        suspect(overlap(First, Second, Result.Kind));
    return Result;
  }

  Features binary(Features Result, const Features &A, const Features &B,
                  bool IsInteger) {
    const Op Kind = Result.Kind;
    Result.IsConstant = A.IsConstant && B.IsConstant;
    Result.HasQuantity = A.HasQuantity || B.HasQuantity;
    const bool HasLiteral = A.IsConstant || B.IsConstant;
    // A truth value is a number with a very small range.
    suspect(TruthOps.contains(A.Kind) || TruthOps.contains(B.Kind) ||
            (Kind == Op::BitXor && (A.isNegative() || B.isNegative())));
    suspect(ComparisonOps.contains(Kind) && repeatsLeaf(A, B));
    if (ComparisonOps.contains(Kind))
      LastComparison = {0, A.Number ? infoOf(Kind).Mirror.value_or(Kind) : Kind,
                        A.Number ? A.Number : B.Number};
    if (ShiftOps.contains(Kind) || ComparisonOps.contains(Kind) ||
        (HasLiteral && (Kind == Op::BitAnd || Kind == Op::BitOr))) {
      Result.HasQuantity = true;
      return Result;
    }
    if (Kind == Op::Multiply || SumOps.contains(Kind))
      Result.Offset = Kind == Op::Multiply
                          ? A.Offset * B.Offset
                          : A.Offset + (Kind == Op::Add ? B.Offset : -B.Offset);
    if (Result.IsConstant) {
      suspect(!Result.HasQuantity);
      return Result;
    }
    const bool IsSum = SumOps.contains(Kind) || Kind == Op::BitXor;
    // Quantities are merged only where they cancel.
    const bool Merges = IsSum ? (A.HasOffset || A.IsConstant) &&
                                    (B.HasOffset || B.IsConstant) &&
                                    (!Result.HasQuantity || Result.Offset == 0)
                              : (A.HasScale || A.IsConstant) &&
                                    (B.HasScale || B.IsConstant) &&
                                    !Result.HasQuantity;
    const auto IsNeutral = [IsSum](const Features &F) {
      return F.Number && std::abs(*F.Number) == (IsSum ? 0 : 1);
    };
    const bool MayCancel = (Kind != Op::Multiply || A.Kind == Op::Select ||
                            B.Kind == Op::Select) &&
                           (IsInteger || (A.HasScale && B.HasScale));
    suspect(Merges || IsNeutral(A) || IsNeutral(B) ||
            (IsInteger && DivisionOps.contains(Kind)) ||
            (B.isNegative() && (IsSum || A.Kind == Op::Negate)) ||
            (MayCancel && repeatsLeaf(A, B)));
    Result.HasOffset = IsSum ? A.HasOffset || B.HasOffset || HasLiteral
                             : HasLiteral && (A.HasOffset || B.HasOffset);
    Result.HasScale = !IsSum && (A.HasScale || B.HasScale || HasLiteral);
    return Result;
  }

  const ASTContext &Context;
  llvm::SmallVector<const Expr *, 16> Leaves;
  llvm::SmallVector<Test, 8> Tests;
  Test LastComparison{0};
};

} // namespace

bool maySimplify(const Expr &Root, const ASTContext &Context) {
  Screen Check(Context);
  Check.look(Root, 0);
  return Check.IsSuspect;
}

} // namespace fold
