#include "Checks/Bugs/WholeQuotient.h"
#include "AST/Walk.h"
#include "Checks/Names.h"
#include "Checks/Nearby.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

const BinaryOperator *asOperator(const Expr *E, BinaryOperatorKind Kind) {
  const auto *Binary = dyn_cast<BinaryOperator>(E->IgnoreParenImpCasts());
  return Binary && Binary->getOpcode() == Kind ? Binary : nullptr;
}

bool performs(const BinaryOperator &E, Op Kind) {
  return operationOf(E.getOpcode()) == Kind;
}

/// The outermost arithmetic around the quotient, short of an assignment.
const Stmt &formulaAround(const QuotientUse &Q) {
  const auto IsArithmetic = [](Ancestors At) {
    const auto *Binary = At.as<BinaryOperator>();
    return Binary && (Binary->isAdditiveOp() || Binary->isMultiplicativeOp() ||
                      Binary->isShiftOp() || Binary->isBitwiseOp());
  };
  Ancestors Top = Q.Consumer;
  while (IsArithmetic(Top.consumer()))
    Top = Top.consumer();
  return IsArithmetic(Top) ? *Top.statement() : *Q.Division;
}

/// `side / 6` beside `side - 3 * (side / 6)`: the two must agree.
bool isUsedAloneNearby(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  llvm::SmallPtrSet<const Expr *, 16> Scaled = {Q.Division};
  return anyNearby(Q.Consumer, M.unit(), [&](const BinaryOperator &E) {
    if (performs(E, Op::Multiply))
      Scaled.insert(E.getLHS()->IgnoreParenCasts());
    if (performs(E, Op::Multiply) || performs(E, Op::Divide))
      Scaled.insert(E.getRHS()->IgnoreParenCasts());
    return E.getOpcode() == BO_Div && !Scaled.contains(&E) &&
           areAlike(E, *Q.Division, M.unit().context());
  });
}

/// `#define BEVEL (cell / 20)` names a quantity of its own.
bool isWholeMacro(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const SourceManager &Sources = M.unit().sources();
  const SourceLocation Divide = Q.Division->getOperatorLoc();
  return !Q.IsCarried && Sources.isMacroBodyExpansion(Divide) &&
         Sources.getFileID(Divide) !=
             Sources.getFileID(Q.Scaling->getOperatorLoc()) &&
         llvm::any_of(Q.Scaling->children(), [&](const Stmt *Operand) {
           const auto *Parens =
               dyn_cast<ParenExpr>(cast<Expr>(Operand)->IgnoreImpCasts());
           return Parens && Parens->IgnoreParenImpCasts() == Q.Division;
         });
}

/// `STEP * (degrees / 45)`. A lost fraction is measured in a round scale.
bool hasBucketSize(LiftedQuotient &M) {
  const std::optional<Integer> Divisor = M.divisor()->asInteger();
  return literalOf(*M.site().Divisor->IgnoreParenImpCasts(), MacroView::Present,
                   M.unit().sources()) &&
         M.unit().sources().getFileID(M.site().Divisor->getBeginLoc()) ==
             M.unit().sources().getFileID(
                 M.site().Division->getOperatorLoc()) &&
         !isPowerOfTen(Divisor, 10) && !isFullScale(Divisor) &&
         !isFullScale(M.other()->asInteger());
}

/// `n + 6 * (n / 10)`. But `price - price / 100 * rate` takes a percentage.
bool usesDividendAgain(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const auto IsDividend = [&](const Stmt *S) {
    return areAlike(*cast<Expr>(S), *Q.Dividend, M.unit().context());
  };
  return !M.dividend()->isKnown() && !M.divisor()->equals(100) &&
         anyBelow(formulaAround(Q), [&](const Stmt &S) {
           const auto *Sum = dyn_cast<BinaryOperator>(&S);
           return Sum && Sum->isAdditiveOp() &&
                  llvm::any_of(Sum->children(), IsDividend);
         });
}

/// `t % 1000 / 10` and `t % (w * h) / w` are digits.
bool dividesRemainder(LiftedQuotient &M) {
  const Term Dividend = stripConversions(M.dividend());
  if (!Dividend->is(Op::Remainder))
    return false;
  NormalForm &Form = M.prover().normalForm();
  return hasPart(Dividend->right(), stripConversions(M.divisor())) ||
         Form.division()
             .remainder(Form.valueOf(Dividend->right()),
                        Form.valueOf(M.divisor()))
             .isZero();
}

/// `stripe / disks * chunk + block % chunk`: the factor is a radix.
bool precedesLowerDigit(LiftedQuotient &M) {
  return anyBelow(formulaAround(M.site()), [&](const Stmt &S) {
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    return Binary && Binary->getOpcode() == BO_Rem &&
           areAlike(*Binary->getRHS(), *M.site().Other, M.unit().context());
  });
}

/// `bytes / block_bytes * frames_per_block`, `column * height`.
bool isNamedAsCount(LiftedQuotient &M) {
  constexpr StringRef Units[] = {"block",  "cell",   "chunk", "col", "column",
                                 "gcd",    "line",   "page",  "row", "sector",
                                 "stride", "stripe", "tile"};
  const auto NamesUnit = [&](const Expr *E) {
    return hasWord(wordsOf(*E), Units);
  };
  const QuotientUse &Q = M.site();
  const Words Factor = wordsOf(*Q.Other);
  const auto *Per = llvm::find(Factor, "per");
  const bool CountsPerDivisor =
      Factor.end() - Per > 1 && llvm::is_contained(wordsOf(*Q.Divisor), Per[1]);
  return CountsPerDivisor || NamesUnit(Q.Divisor) ||
         (Q.IsCarried && NamesUnit(&Q.carrier()));
}

/// `hz / 1000 * 65536 / (clock / 1000)`, also across statements: both sides of
/// a division are scaled down alike, so that the product fits.
bool isScaledDownAlike(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const bool IsDivisor = Q.Becomes == QuotientUse::Divides;
  const auto ScalesAlike = [&](const BinaryOperator &E) {
    // Scales that are powers of ten may differ by the factor between them.
    const std::optional<Scalar> By = M.unit().constantOf(*E.getRHS());
    return areAlike(*E.getRHS(), *Q.Divisor, M.unit().context()) ||
           (By && isPowerOfTen(By->asInteger(), 10) &&
            isPowerOfTen(M.divisor()->asInteger(), 10));
  };
  llvm::SmallPtrSet<const Expr *, 8> Divisors;
  return anyNearby(Q.Consumer, M.unit(), [&](const BinaryOperator &E) {
    if (!performs(E, Op::Divide))
      return false;
    Divisors.insert(asOperator(E.getRHS(), BO_Div));
    return &E != Q.Division && Divisors.contains(&E) != IsDivisor &&
           ScalesAlike(E);
  });
}

/// `2400 / resolution * x`: a base rate is chosen so that its settings divide
/// it. A small or a round dividend is more often a scale.
bool dividesBaseRate(LiftedQuotient &M) {
  const std::optional<Integer> Rate = M.dividend()->asInteger();
  return Rate > Integer(1000) && !isFullScale(Rate) && !exactLog2(*Rate);
}

/// Whoever writes `a * b / c` has thought of the truncation.
bool wasMultipliedFirst(LiftedQuotient &M) {
  const Term Dividend = stripConversions(M.dividend());
  return Dividend->is(Op::Multiply) && !Dividend->isKnown();
}

/// `progress(bytes / BLOCK)` counts blocks, whatever type the callee takes.
bool isCountGivenToCall(LiftedQuotient &M) {
  return M.site().Becomes == QuotientUse::UsedAsFloat &&
         M.divisor()->isKnown() && M.site().Consumer.as<CallExpr>();
}

/// For a quotient that is scaled in integers. Cheapest first.
constexpr bool (*Signs[])(LiftedQuotient &) = {
    dividesBaseRate,   hasBucketSize,     isWholeMacro,
    isNamedAsCount,    usesDividendAgain, precedesLowerDigit,
    isUsedAloneNearby, isScaledDownAlike, dividesRemainder};

} // namespace

bool isMeantToBeWhole(LiftedQuotient &M) {
  return !M.isConstant() &&
         (wasMultipliedFirst(M) || isCountGivenToCall(M) ||
          (M.site().isScaled() &&
           llvm::any_of(Signs, [&M](const auto Sign) { return Sign(M); })));
}

bool returnsToIntegers(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const auto *Assignment = Q.Consumer.as<BinaryOperator>();
  const auto *Variable = dyn_cast_if_present<VarDecl>(
      Assignment ? Assignment->getLHS()->getReferencedDeclOfCallee()
                 : Q.Consumer.declaration());
  const Decl *Function = Q.Consumer.function();
  if (Q.Becomes != QuotientUse::StoredAsFloat || !Variable ||
      !Variable->hasLocalStorage() || !Function || !Function->getBody())
    return false;
  const auto IsVariable = [Variable](const Stmt *S) {
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    return Name && Name->getDecl() == Variable;
  };
  unsigned Mentions = 0;
  unsigned Stores = 0;
  unsigned Truncations = 0;
  anyBelow(*Function->getBody(), [&](const Stmt &S) {
    Mentions += IsVariable(&S) ? 1 : 0;
    if (const auto *Store = dyn_cast<BinaryOperator>(&S))
      Stores += Store->getOpcode() == BO_Assign && IsVariable(Store->getLHS())
                    ? 1
                    : 0;
    if (const auto *Cast = dyn_cast<CastExpr>(&S))
      Truncations +=
          Cast->getCastKind() == CK_FloatingToIntegral &&
                  IsVariable(Cast->getSubExpr()->IgnoreParenImpCasts())
              ? 1
              : 0;
    return false;
  });
  return Truncations != 0 && Mentions == Stores + Truncations;
}

bool isFullScale(std::optional<Integer> N) {
  return N && (isPowerOfTen(N, 100) || (*N >= 255 && exactLog2(*N + 1)));
}

bool isPowerOfTen(std::optional<Integer> N, int64_t Least) {
  if (!N || *N < Least)
    return false;
  while (*N % 10 == 0)
    *N /= 10;
  return *N == 1;
}

} // namespace fold
