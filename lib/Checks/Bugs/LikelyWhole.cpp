#include "Checks/Bugs/LikelyWhole.h"
#include "AST/Walk.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/WholeQuotient.h"
#include "Checks/Names.h"
#include "Checks/Nearby.h"

using namespace clang;

namespace fold {
namespace {

/// `rows = height / cell; ... rows * 8`: a quotient that has a name is a
/// quantity of its own, unless the name says that it is a fraction. So is
/// `(v - low) / span`, in an interpolation.
bool hasOwnName(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  return Q.IsCarried && !Q.Scaling->isAssignmentOp() &&
         !hasWord(wordsOf(Q.carrier()),
                  {"factor", "frac", "fraction", "gain", "part", "percent",
                   "ratio", "scale", "share", "slope"}) &&
         (M.divisor()->isKnown() ||
          !stripConversions(M.dividend())->is(Op::Subtract));
}

/// `i * (height / ticks)` in a loop over `i`: the quotient is an even step.
bool isStepOfLoop(LiftedQuotient &M) {
  const Expr &Factor = *M.site().Other->IgnoreParenCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Factor))
    return Unary->isIncrementDecrementOp();
  const ValueDecl *Counter = declarationNamedBy(Factor);
  const auto IsCounter = [Counter](const Stmt &S) {
    return declarationNamedBy(S) == Counter;
  };
  for (Ancestors At = M.site().Consumer; Counter && !At.empty();
       At = At.parent())
    if (const auto *Loop = At.as<ForStmt>();
        Loop && Loop->getInc() && anyBelow(*Loop->getInc(), IsCounter))
      return true;
  return false;
}

/// `optical_dpi / dpi`, `flashsize / pagesize`: of two like quantities, one is
/// mostly a multiple of the other. A part and its total, or two scales, are no
/// such pair.
bool dividesLikeQuantities(LiftedQuotient &M) {
  constexpr size_t ShortestStem = 4;
  const Words Above = wordsOf(*M.site().Dividend);
  const Words Below = wordsOf(*M.site().Divisor);
  const auto SharesStem = [&](StringRef A) {
    return llvm::any_of(Below, [A](StringRef B) {
      return A.size() > 2 &&
             (A.take_front(ShortestStem) == B.take_front(ShortestStem) ||
              A.take_back(ShortestStem) == B.take_back(ShortestStem));
    });
  };
  const auto IsResolution = [](StringRef Word) {
    return Word.ends_with("dpi") || Word.starts_with("resolution");
  };
  return (llvm::any_of(Above, SharesStem) ||
          llvm::any_of(Below, IsResolution)) &&
         !hasWord(Below, {"total", "max", "all", "full", "sum", "span", "range",
                          "limit", "old", "new", "src", "dst", "in", "out"});
}

/// `hz / 1000 * n * m` and `(hp / 25) * (damage / level)`: a long product has
/// its factors scaled down first, so that it fits.
bool keepsProductSmall(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const auto *Outer = Q.Consumer.consumer().as<BinaryOperator>();
  return Q.Becomes == QuotientUse::Multiplies && !M.isConstant() &&
         ((Outer && Outer->getOpcode() == BO_Mul) ||
          (!M.other()->isKnown() && asBinary(*Q.Other, {BO_Mul, BO_Div})));
}

/// `weight / 10 * 400`, `offset / STEP * 8`: a small or a named divisor makes
/// steps. A lost fraction is measured in a round scale of 100 or more.
bool makesSteps(LiftedQuotient &M) {
  const std::optional<Integer> Divisor = M.divisor()->asInteger();
  return Divisor && !M.isConstant() && !isFullScale(Divisor) &&
         !isFullScale(M.other()->asInteger());
}

/// `pitch * (y / tile) + x / tile`: a position becomes an index.
bool findsIndex(LiftedQuotient &M) {
  const Words Dividend = wordsOf(*M.site().Dividend);
  const auto *Outer = M.site().Consumer.consumer().as<BinaryOperator>();
  return !M.divisor()->isKnown() &&
         (hasWord(Dividend, {"px", "py", "offset", "index"}) ||
          (hasWord(Dividend, {"x", "y", "z"}) && Outer &&
           Outer->getOpcode() == BO_Add));
}

/// `score += amount / 10`, `score = base * percent / 100`: a floating score is
/// made of whole points. A mean, which is added up too, has a variable divisor
/// and a plain dividend.
bool scoresInPoints(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  if (Q.Floating.isNull() || Q.Becomes == QuotientUse::Rounded ||
      Q.Becomes == QuotientUse::MathArgument || M.quotient()->equals(0))
    return false;
  const Term Dividend = stripConversions(M.dividend());
  const bool IsProduct = Dividend->is(Op::Multiply) && !Dividend->isKnown();
  const auto *Update = Q.Consumer.as<CompoundAssignOperator>();
  if (Update && (Update->getOpcode() == BO_AddAssign ||
                 Update->getOpcode() == BO_SubAssign))
    return IsProduct || M.dividend()->isKnown() || M.divisor()->isKnown();
  return IsProduct && (M.divisor()->equals(100) ||
                       llvm::any_of(Dividend->Operands,
                                    [](Term T) { return T->equals(100); }));
}

/// Code that makes many of its quotients floating knows that they are whole.
bool isHabitOfFunction(LiftedQuotient &M) {
  const auto ConvertsQuotient = [](const BinaryOperator &E) {
    return llvm::any_of(E.children(), [](const Stmt *Side) {
      const auto *Cast = dyn_cast<ImplicitCastExpr>(Side);
      return Cast && Cast->getCastKind() == CK_IntegralToFloating &&
             asBinary(*Cast->getSubExpr(), {BO_Div});
    });
  };
  return !M.isConstant() && !M.site().Floating.isNull() &&
         isHabitNearby(M.site().Consumer, M.unit(), ConvertsQuotient);
}

/// `rate / pitch * 4` loses less than 4.
bool hasSmallFactor(LiftedQuotient &M) {
  const std::optional<Integer> Factor = M.other()->asInteger();
  return M.site().Becomes == QuotientUse::Multiplies && !M.isConstant() &&
         Factor && abs(*Factor) < 10;
}

/// A name, a member, an element or a number, perhaps with a cast.
bool isPlainOperand(Term T) {
  while (T->isIn({Op::Convert, Op::Cast, Op::Negate}))
    T = T->left();
  return T->isKnown() || (T->is(Op::Leaf) && !T->HasEffects);
}

/// `(h * n + bias) / slices * width`, `a / gcd(a, b) * b`, `SLOTS / n * size`.
/// A slip is made with plain operands, or with the differences of an
/// interpolation. Whoever writes more has worked the formula out.
bool isWorkedFormula(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const auto IsPlain = [&Q](Term T) {
    T = stripConversions(T);
    return isPlainOperand(T) ||
           (T->is(Op::Subtract) && Q.Becomes == QuotientUse::Multiplies &&
            llvm::all_of(T->Operands, isPlainOperand));
  };
  const std::optional<Integer> Whole = M.dividend()->asInteger();
  const bool SharesOut =
      Whole && !M.isConstant() &&
      (Q.Becomes == QuotientUse::Divides || abs(*Whole) < 100 ||
       (!isWrittenNumber(*Q.Dividend) && !isFullScale(Whole)));
  return SharesOut || !IsPlain(M.dividend()) || !IsPlain(M.divisor());
}

/// `16 * 10 * 72 / 254`: a constant that was multiplied first, and is nearly
/// exact.
bool isRoundedConstant(LiftedQuotient &M) {
  return M.isConstant() && !M.quotient()->equals(0) &&
         asBinary(*M.site().Dividend, {BO_Mul});
}

/// `y + height / 5`, `(int)(span / grid + 1.01)`, `sum / n > limit`: the
/// quotient becomes floating only by the way. Nothing scales it, or compares it
/// with a fraction, so less than 1 is lost.
bool isOnlyPassedOn(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  if (Q.Becomes != QuotientUse::UsedAsFloat || M.isConstant() ||
      (Q.IsCast && !M.divisor()->isKnown()) ||
      isFullScale(M.divisor()->asInteger()))
    return false;
  const auto IsFraction = [](const Expr *Side) {
    return isa<FloatingLiteral>(Side->IgnoreParenImpCasts());
  };
  const auto *Next = Q.Consumer.as<BinaryOperator>();
  if (!Next)
    return false;
  if (Next->isComparisonOp())
    return !IsFraction(Next->getLHS()) && !IsFraction(Next->getRHS());
  const auto *Outer = Q.Consumer.consumer().as<BinaryOperator>();
  return Next->isAdditiveOp() && !(Outer && Outer->isMultiplicativeOp());
}

/// `(BUFFER - 6) / 5 * 16`, `(1970 - 1601) / 100`: how many fit into a span.
bool countsInSpan(LiftedQuotient &M) {
  return !M.quotient()->equals(0) && M.site().isScaled() &&
         asBinary(*M.site().Dividend, {BO_Sub});
}

/// `inset = width / 10`: a part of a length on the screen is in whole pixels.
bool measuresPixels(LiftedQuotient &M) {
  const auto IsLength = [](StringRef Word) {
    return Word == "w" || Word == "h" || Word.ends_with("width") ||
           Word.ends_with("height") || Word.ends_with("size");
  };
  return M.site().Becomes == QuotientUse::StoredAsFloat &&
         M.divisor()->asInteger() && !isFullScale(M.divisor()->asInteger()) &&
         llvm::any_of(wordsOf(*M.site().Dividend), IsLength);
}

constexpr bool (*SignsOfScaledQuotient[])(LiftedQuotient &) = {
    hasOwnName,        findsIndex,      hasSmallFactor, makesSteps,
    keepsProductSmall, isWorkedFormula, isStepOfLoop};

} // namespace

bool isLikelyWhole(LiftedQuotient &M) {
  return isRoundedConstant(M) || isOnlyPassedOn(M) ||
         dividesLikeQuantities(M) ||
         (M.site().isScaled() &&
          llvm::any_of(SignsOfScaledQuotient,
                       [&M](const auto Sign) { return Sign(M); }));
}

bool onlyResemblesMistake(LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  if (scoresInPoints(M) || isHabitOfFunction(M))
    return true;
  if (M.isConstant())
    return countsInSpan(M) ||
           (M.divisor()->equals(2) && !M.quotient()->equals(0) &&
            !isWrittenNumber(*Q.Dividend));
  if (measuresPixels(M))
    return true;
  return Q.Becomes == QuotientUse::Multiplies &&
         isPowerOfTen(M.other()->asInteger(), 1000) &&
         ((Q.IsCarried && M.other()->equals(1000)) ||
          (!M.dividend()->isKnown() &&
           M.dividend()->Contains.contains(Op::Multiply)));
}

} // namespace fold
