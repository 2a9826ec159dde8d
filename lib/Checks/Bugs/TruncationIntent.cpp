// The signs that a truncating division is meant, and the evidence that it is
// not.

#include "Checks/Bugs/TruncationIntent.h"
#include "AST/MathCalls.h"
#include "AST/Walk.h"
#include "Checks/Bugs/DeadCode.h"
#include "Checks/Bugs/LikelyWhole.h"
#include "Checks/Bugs/WholeQuotient.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Whether a constant quotient loses at least one part in \p Parts.
bool losesOnePartIn(const LiftedQuotient &M, int64_t Parts) {
  const Integer Dividend = M.dividend()->Known.front().asInteger();
  const Integer Lost = abs(Dividend % M.divisor()->Known.front().asInteger());
  return Lost != 0 && Lost * Parts >= abs(Dividend);
}

/// The factors and the divisors of a chain of `*` and `/`.
void collectChain(Term T, llvm::SmallVectorImpl<Term> &Factors,
                  llvm::SmallVectorImpl<Term> &Divisors) {
  T = stripConversions(T);
  Factors.push_back(T);
  if (T->isIn({Op::Multiply, Op::Divide, Op::Cast}))
    collectChain(T->left(), Factors, Divisors);
  if (T->is(Op::Multiply))
    collectChain(T->right(), Factors, Divisors);
  if (T->is(Op::Divide))
    Divisors.push_back(stripConversions(T->right()));
}

bool isSameNumber(Term A, Term B) {
  const std::optional<Integer> N = A->asInteger();
  return stripConversions(A) == stripConversions(B) ||
         (N && N == B->asInteger());
}

/// The factors that scale the quotient, also further along a chain of `*`.
llvm::SmallVector<Term> multipliers(LiftedQuotient &M) {
  llvm::SmallVector<Term> Factors;
  llvm::SmallVector<Term> Divisors;
  if (!M.other() || operationOf(M.site().Scaling->getOpcode()) != Op::Multiply)
    return Factors;
  collectChain(M.other(), Factors, Divisors);
  for (Ancestors Outer = M.site().Consumer.consumer();
       Outer.as<BinaryOperator>(); Outer = Outer.consumer()) {
    const BinaryOperator &Next = *Outer.as<BinaryOperator>();
    const Occurrence *Factor =
        Next.getOpcode() == BO_Mul ? M.terms().lift(*Next.getRHS()) : nullptr;
    if (!Factor || Factors.size() > 8)
      break;
    collectChain(Factor->Value, Factors, Divisors);
  }
  return Factors;
}

/// `n / 16 * 16`, and `hz / 1000 * m / d * 1000`, which undoes the first
/// division.
bool roundsToMultiple(LiftedQuotient &M) {
  llvm::SmallVector<Term> Unused;
  llvm::SmallVector<Term> Divisors = {M.divisor()};
  collectChain(M.dividend(), Unused, Divisors);
  if (!M.divisor()->isKnown())
    collectChain(M.divisor(), Divisors, Unused);
  return llvm::any_of(multipliers(M), [&](Term Factor) {
    return llvm::any_of(Divisors, [Factor](Term Divisor) {
      return isSameNumber(Factor, Divisor);
    });
  });
}

/// \p T without a factor that only gives it a sign.
Term magnitudeOf(Term T) {
  const auto IsUnit = [](Term X) { return X->equals(1) || X->equals(-1); };
  const auto IsSign = [&](Term X) {
    X = stripConversions(X);
    return IsUnit(X) ||
           (X->is(Op::Select) && IsUnit(X->Operands[1]) && IsUnit(X->right()));
  };
  T = stripConversions(T);
  if (T->is(Op::Multiply) && llvm::any_of(T->Operands, IsSign))
    return magnitudeOf(IsSign(T->left()) ? T->right() : T->left());
  return T;
}

/// `(n + d - 1) / d` and `(n + d / 2) / d`, also of magnitudes.
bool roundsByBias(LiftedQuotient &M) {
  const Term Dividend = magnitudeOf(M.dividend());
  if (!Dividend->isIn(SumOps))
    return false;
  const Term Step = stripConversions(M.divisor());
  bool Found = false;
  Integer Bias;
  const auto Visit = [&](const auto &Self, Term T, bool Added) -> void {
    T = stripConversions(T);
    const bool IsHalf = (T->is(Op::Divide) && T->right()->equals(2)) ||
                        (T->is(Op::ShiftRight) && T->right()->equals(1));
    Found |= Added &&
             (isSameNumber(T, M.divisor()) ||
              (IsHalf && isSameNumber(magnitudeOf(T->left()), M.divisor())));
    Found |= !Added && Step->is(Op::Negate) && isSameNumber(T, Step->left());
    if (T->isIn(SumOps)) {
      Self(Self, T->left(), Added);
      Self(Self, T->right(), Added == T->is(Op::Add));
    } else if (const std::optional<Integer> N = T->asInteger()) {
      Found |= Added && (*N + 1 == M.divisor()->asInteger() ||
                         *N * 2 == M.divisor()->asInteger());
      Bias += Added ? *N : -*N;
    }
  };
  Visit(Visit, Dividend, true);
  const std::optional<Integer> Divisor = M.divisor()->asInteger();
  return Found || (Divisor && Bias > 0 &&
                   (Bias == *Divisor - 1 || Bias == *Divisor / 2));
}

bool countsBySizeof(LiftedQuotient &M) {
  const auto HasSizeof = [](const Expr *E) {
    return E && anyBelow(*E, [](const Stmt &S) {
             return isa<UnaryExprOrTypeTraitExpr>(S);
           });
  };
  const QuotientUse &Q = M.site();
  return HasSizeof(Q.Divisor) ||
         (Q.isScaled() && !M.quotient()->equals(0) &&
          (HasSizeof(Q.Other) || HasSizeof(Q.Dividend)));
}

bool usesRemainder(LiftedQuotient &M) {
  return M.unit().takesRemainder(M.site().Consumer, *M.site().Dividend,
                                 *M.site().Divisor);
}

bool isDeadHere(LiftedQuotient &M) {
  return isNeverEvaluated(M.site().Consumer, M.unit());
}

bool isExact(LiftedQuotient &M) {
  if (M.isConstant())
    return !losesOnePartIn(M, 1000);
  NormalForm &Form = M.prover().normalForm();
  return Form.division()
      .remainder(Form.valueOf(M.dividend()), Form.valueOf(M.divisor()))
      .isZero();
}

/// `ceil`, `round` and `pow` are there for the sake of a fraction.
bool isRoundedOrRaised(const LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const std::optional<MathFunction> F =
      Q.Becomes == QuotientUse::MathArgument
          ? mathFunctionOf(*Q.Consumer.as<CallExpr>(), M.unit().context(), true)
          : std::nullopt;
  return Q.Becomes == QuotientUse::Rounded || (F && nameOf(*F) == "pow");
}

bool halvesOrPacks(LiftedQuotient &M) {
  const std::optional<Integer> Divisor = M.divisor()->asInteger();
  return Divisor && exactLog2(abs(*Divisor)) && !isRoundedOrRaised(M);
}

bool isInSubscript(LiftedQuotient &M) {
  for (Ancestors Outer = M.site().Consumer; Outer.as<Expr>();
       Outer = Outer.consumer()) {
    const auto *Overloaded = Outer.as<CXXOperatorCallExpr>();
    const auto *Binary = Outer.as<BinaryOperator>();
    if (Outer.as<ArraySubscriptExpr>() ||
        (Overloaded && Overloaded->getOperator() == OO_Subscript) ||
        (Binary && Binary->getType()->isPointerType()))
      return true;
    if (!Binary && !Outer.as<CastExpr>())
      break;
  }
  return false;
}

/// Whether \p Outer divides the value at \p Inner in integers.
bool dividesIt(Ancestors Outer, Ancestors Inner) {
  const auto *Binary = Outer.as<BinaryOperator>();
  return Binary &&
         (Binary->getOpcode() == BO_Div || Binary->getOpcode() == BO_Rem ||
          Binary->getOpcode() == BO_Shr) &&
         Binary->getType()->isIntegerType() &&
         Binary->getLHS() == Inner.withWrappers().statement();
}

/// `a / b * c / d`, and `(a / b * c + e) / d`.
bool isDividedAgain(LiftedQuotient &M) {
  if (M.site().Becomes != QuotientUse::Multiplies)
    return false;
  const auto PassesOn = [](const BinaryOperator *Next) {
    return Next && (Next->isAdditiveOp() || Next->getOpcode() == BO_Mul ||
                    Next->getOpcode() == BO_Shl);
  };
  Ancestors Product = M.site().Consumer;
  while (PassesOn(Product.consumer().as<BinaryOperator>()))
    Product = Product.consumer();
  return dividesIt(Product.consumer(), Product);
}

/// `(float)(x / 3)` snaps to a grid, but `(float)(w / h)` was meant as a ratio.
bool isCastExplicitly(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  return Q.IsCast && Q.Becomes != QuotientUse::Rounded &&
         (Q.Floating.isNull() || M.divisor()->isKnown());
}

/// `side - 2 * (side / 6)`: a margin on both sides, which loses 1 at most.
bool isDoubled(LiftedQuotient &M) {
  return M.site().Becomes == QuotientUse::Multiplies && !M.isConstant() &&
         llvm::all_of(multipliers(M), [](Term T) { return T->equals(2); });
}

using Sign = bool (*)(LiftedQuotient &);

/// Cheapest first in each table.
constexpr Sign VariableDividendSigns[] = {halvesOrPacks, isCastExplicitly,
                                          isInSubscript, isDividedAgain};
constexpr Sign Signs[] = {roundsToMultiple,  roundsByBias,  countsBySizeof,
                          isDoubled,         usesRemainder, isDeadHere,
                          returnsToIntegers, isExact};

bool losesMuchOfConstant(LiftedQuotient &M) {
  return M.isConstant() && losesOnePartIn(M, 100);
}

/// It is stored in a floating variable or added to one, or rounded.
bool wantsFraction(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const auto *Update = Q.Consumer.as<CompoundAssignOperator>();
  const bool IsAddedUp = Update && !Q.Floating.isNull() &&
                         (Update->getOpcode() == BO_AddAssign ||
                          Update->getOpcode() == BO_SubAssign);
  const bool IsKept = Q.Becomes == QuotientUse::StoredAsFloat || IsAddedUp;
  return !M.isConstant() && ((IsKept && !Q.IsCast) || isRoundedOrRaised(M));
}

/// `a / b * c != 0`, where `c` changes nothing.
bool isComparedWithZero(LiftedQuotient &M) {
  const auto *Test = M.site().Becomes == QuotientUse::Multiplies
                         ? M.site().Consumer.consumer().as<BinaryOperator>()
                         : nullptr;
  return Test && Test->isComparisonOp() &&
         llvm::any_of(
             std::array{Test->getLHS(), Test->getRHS()}, [&](const Expr *Side) {
               const std::optional<Scalar> Bound = M.unit().constantOf(*Side);
               return Bound && Bound->isZero();
             });
}

/// `done / total * 100` and `1000000 / rate * n`.
bool scalesRatio(LiftedQuotient &M) {
  if (M.divisor()->isKnown() || M.site().Becomes == QuotientUse::Divides)
    return false;
  const auto IsFullScale = [](Term Factor) {
    const std::optional<Scalar> Whole =
        Factor->isKnown()
            ? convertScalar(Factor->Known.front(),
                            fold::Type::integer(Rank::LongLong, 64, true))
            : std::nullopt;
    return Whole &&
           (Whole->Bits == 255 || isPowerOfTen(Whole->asInteger(), 100));
  };
  return M.other() && (llvm::any_of(multipliers(M), IsFullScale) ||
                       isPowerOfTen(M.dividend()->asInteger(), 1000));
}

/// `narrow / 100 * 36`: there was no overflow to avoid.
bool dividesFirstNeedlessly(LiftedQuotient &M) {
  return M.site().Becomes == QuotientUse::Multiplies && !M.isConstant() &&
         isPowerOfTen(M.divisor()->asInteger(), 100) &&
         M.isSafeToCompute(M.multipliedFirst());
}

bool isZeroOrOne(LiftedQuotient &M) {
  NormalForm &Form = M.prover().normalForm();
  const Polynomial Dividend = Form.valueOf(M.dividend());
  Bounds &Known = Form.bounds();
  return !M.isConstant() && !M.dividend()->equals(1) &&
         (Known.isWithin(Form.valueOf(M.quotient()), {Integer(), Integer(1)}) ||
          (Known.isNonNegative(Dividend) &&
           Known.isNonNegative(Form.valueOf(M.divisor()) - Dividend)));
}

/// `rand() / RAND_MAX` is 0 for almost every draw, whatever the limit is.
bool dividesByMaximum(LiftedQuotient &M) {
  const auto *Call =
      dyn_cast<CallExpr>(M.site().Dividend->IgnoreParenImpCasts());
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  const bool IsDraw =
      Callee && Callee->getIdentifier() && Callee->getName() == "rand";
  // The least value that C allows for RAND_MAX.
  constexpr int64_t LeastLimit = 32767;
  const std::optional<Integer> Divisor = M.divisor()->asInteger();
  return Divisor && !M.isConstant() &&
         (Divisor == M.quotient()->Ty.range().Max ||
          (IsDraw && *Divisor >= LeastLimit && exactLog2(*Divisor + 1)));
}

/// `1 / n` is 0 for almost every n.
bool isReciprocal(LiftedQuotient &M) { return M.dividend()->equals(1); }

constexpr Sign Evidence[] = {losesMuchOfConstant, wantsFraction,
                             isReciprocal,        isComparedWithZero,
                             scalesRatio,         dividesFirstNeedlessly,
                             dividesByMaximum,    isZeroOrOne};

/// Two literals that stand side by side in the text, not a macro's arguments.
bool dividesWrittenLiterals(const QuotientUse &Q,
                            const SourceManager &Sources) {
  return llvm::all_of(
      std::array{Q.Dividend, Q.Divisor}, [&](const Expr *Operand) {
        const Expr &Bare = *Operand->IgnoreImpCasts();
        return literalOf(Bare, MacroView::Present, Sources) &&
               Sources.getFileID(Bare.getBeginLoc()) ==
                   Sources.getFileID(Q.Division->getOperatorLoc());
      });
}

/// A template argument or a macro's argument is a variable of the code around
/// it.
bool hasVariableDividend(const LiftedQuotient &M) {
  const SourceManager &Sources = M.unit().sources();
  const bool InMacro =
      Sources.isMacroBodyExpansion(M.site().Division->getOperatorLoc());
  return !M.isConstant() || anyBelow(*M.site().Dividend, [&](const Stmt &S) {
    return isa<SubstNonTypeTemplateParmExpr>(S) ||
           (InMacro && Sources.isMacroArgExpansion(S.getBeginLoc()));
  });
}

} // namespace

std::optional<Level> levelOfTruncation(LiftedQuotient &M) {
  const auto Any = [&M](llvm::ArrayRef<Sign> Table) {
    return llvm::any_of(Table, [&M](Sign Holds) { return Holds(M); });
  };
  if (M.site().Becomes == QuotientUse::Unremarkable) {
    const bool IsLostFraction =
        M.quotient()->equals(0) && !M.dividend()->equals(0) &&
        dividesWrittenLiterals(M.site(), M.unit().sources());
    return IsLostFraction && !usesRemainder(M) && !isDeadHere(M)
               ? std::optional(Level::Cleanup)
               : std::nullopt;
  }
  if ((hasVariableDividend(M) && Any(VariableDividendSigns)) || Any(Signs))
    return std::nullopt;
  if (Any(Evidence))
    return onlyResemblesMistake(M) ? Level::All : Level::Bugs;
  if (isMeantToBeWhole(M))
    return std::nullopt;
  return isLikelyWhole(M) || onlyResemblesMistake(M) ? Level::All
                                                     : Level::Cleanup;
}

} // namespace fold
