// The rule of `fold-overflow` for products: one that is computed in a narrow
// type, and then widened or divided.

#include "AST/Walk.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/OverflowRules.h"
#include "Checks/Bugs/Probe.h"
#include "Checks/Bugs/Suggestion.h"
#include "Checks/Bugs/Widening.h"
#include "Edit/Literal.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The multiplications that are done in one type, such as `n * 60 * 1000`.
struct Product {
  const BinaryOperator *Top;
  /// The factors that are no constants, and the product of those that are.
  llvm::SmallVector<const Expr *, 2> Variables;
  Integer Scale = 1;
  /// The operand whose type is that of the whole, once it is cast. Null if
  /// there is no single one, as in `(a * b) * (c * d)`.
  const Expr *Innermost = nullptr;
};

const BinaryOperator *asProductLike(const Expr &E, const BinaryOperator &Top,
                                    CheckContext &Ctx) {
  const BinaryOperator *Inner = asBinary(E, {BO_Mul});
  return Inner && Inner->getType()->isIntegerType() &&
                 Ctx.context().getIntWidth(Inner->getType()) ==
                     Ctx.context().getIntWidth(Top.getType()) &&
                 !Ctx.constantOf(*Inner)
             ? Inner
             : nullptr;
}

Product factorsOf(const BinaryOperator &Top, CheckContext &Ctx) {
  constexpr size_t MaxFactors = 8;
  Product Result{&Top};
  llvm::SmallVector<const BinaryOperator *, 2> Pending = {&Top};
  bool Branches = false;
  for (size_t Count = 0; !Pending.empty(); ++Count) {
    const BinaryOperator &Next = *Pending.pop_back_val();
    Result.Innermost = nullptr;
    for (const Expr *Factor : {Next.getLHS(), Next.getRHS()}) {
      if (const BinaryOperator *Inner =
              Count < MaxFactors ? asProductLike(*Factor, Top, Ctx) : nullptr) {
        Pending.push_back(Inner);
      } else if (const std::optional<Scalar> Value = Ctx.constantOf(*Factor)) {
        Result.Scale *= Value->asInteger();
      } else {
        Result.Variables.push_back(Factor);
        Result.Innermost = Result.Innermost ? Result.Innermost : Factor;
      }
    }
    Branches |= Pending.size() > 1;
  }
  Result.Innermost = Branches ? nullptr : Result.Innermost;
  return Result;
}

bool hasFactorNamed(const Product &P, StringRef Name) {
  return llvm::any_of(P.Variables, [Name](const Expr *Factor) {
    const ValueDecl *Named = declarationOf(*Factor->IgnoreParenCasts());
    return Named && Named->getIdentifier() && Named->getName() == Name;
  });
}

/// A hash or a byte pattern is meant to wrap, and is no round number.
bool isUnit(const Integer &Scale) {
  return Scale % 100 == 0 || Scale % 1024 == 0;
}

/// `n / 4096 * 4096`, a part of a second, an enumerator or a truth value.
bool hasBoundedFactor(const Product &P) {
  return hasFactorNamed(P, "tv_usec") || hasFactorNamed(P, "tv_nsec") ||
         llvm::any_of(P.Variables, [](const Expr *Factor) {
           return asBinary(*Factor->IgnoreParenCasts(), {BO_Div, BO_Shr}) ||
                  Factor->IgnoreParenImpCasts()->getType()->isEnumeralType();
         });
}

bool isFileOffset(QualType T) {
  const auto *Named = T->getAs<TypedefType>();
  const StringRef Name = Named ? Named->getDecl()->getName().ltrim('_') : "";
  return llvm::is_contained({"off_t", "off64_t", "loff_t"}, Name);
}

bool isPointerOffset(const Widening &W) {
  const Ancestors Consumer = W.At.consumer();
  const auto *Sum = Consumer.as<BinaryOperator>();
  return Consumer.as<ArraySubscriptExpr>() ||
         (Sum && Sum->getType()->isPointerType());
}

/// `(uint64_t)(w * h) == (uint64_t)w * h` asks whether the product overflows.
bool isComparedWithProduct(const Widening &W) {
  const auto *Test = W.At.consumer().as<BinaryOperator>();
  return Test && Test->isEqualityOp() &&
         asBinary(*Test->getLHS()->IgnoreParenCasts(), {BO_Mul}) &&
         asBinary(*Test->getRHS()->IgnoreParenCasts(), {BO_Mul});
}

/// `bank * 0x8000`, `size * (last - first + 1)`, `period * (1 << prescaler)`,
/// `chunk * MIN(a, b)`: a stride in an address map, or a count that is small by
/// its form.
bool multipliesFewUnits(const Product &P, CheckContext &Ctx) {
  const auto IsFew = [&](const Expr *Factor) {
    if (P.Variables.size() > 1 && Ctx.context().isPromotableIntegerType(
                                      Factor->IgnoreParenImpCasts()->getType()))
      return true;
    const BinaryOperator *Sum = asBinary(*Factor, {BO_Add});
    return (Sum && isWrittenNumber(*Sum->getRHS())) ||
           asBinary(*Factor, {BO_Shl}) ||
           isa<AbstractConditionalOperator, StmtExpr>(
               Factor->IgnoreParenImpCasts());
  };
  const auto IsHexadecimal = [&Ctx](const Stmt &S) {
    return isa<IntegerLiteral>(S) &&
           StringRef(Ctx.sources().getCharacterData(S.getBeginLoc()), 2)
               .equals_insensitive("0x");
  };
  return Ctx.context().getIntWidth(P.Top->getType()) > 16 &&
         ((P.Scale % 1024 == 0 && anyBelow(*P.Top, IsHexadecimal)) ||
          llvm::any_of(P.Variables, IsFew));
}

std::optional<Level> levelWhenWidened(const Product &P, const Widening &W,
                                      CheckContext &Ctx) {
  constexpr int64_t LeastRiskyScale = 32768;
  const ASTContext &Context = Ctx.context();
  const unsigned Width = Context.getIntWidth(P.Top->getType());
  if (Width > 32 || isPointerOffset(W) || isComparedWithProduct(W) ||
      isNarrowedAgain(W, Width, Ctx) ||
      (P.Scale >= LeastRiskyScale && !isUnit(P.Scale)))
    return std::nullopt;
  const bool ConvertsUnit = llvm::is_contained(
      {Integer(1000000), Integer(1000000000), powerOfTwo(20), powerOfTwo(30)},
      P.Scale);
  if (ConvertsUnit || (P.Scale >= 1000 && hasFactorNamed(P, "tv_sec")))
    return Level::Bugs;
  // What is large enough to have a size of its own comes in small numbers.
  if (P.Scale >= LeastRiskyScale && Width > 16 && !isFileOffset(W.To) &&
      StringRef(describe(*P.Top, Context)).contains("SIZE"))
    return Level::All;
  // Code that lets an `int` become a `long` by the way works where both have 32
  // bits.
  if (P.Scale >= LeastRiskyScale && Width > 16 && !W.IsWritten &&
      !isFixed64(W.To, Context) && !isFileOffset(W.To))
    return Level::All;
  const bool IsSlight = P.Variables.size() == 1 && P.Scale < 1000;
  if (P.Scale >= LeastRiskyScale || Width <= 16 ||
      (W.IsWritten && W.IsDirect && !IsSlight && isFixed64(W.To, Context)) ||
      (P.Variables.size() > 1 && isFileOffset(W.To)))
    return Level::Cleanup;
  return std::nullopt;
}

std::optional<Level> levelWhenDivided(const Product &P,
                                      const BinaryOperator &Division,
                                      CheckContext &Ctx) {
  if (P.Scale % 1000 != 0 || P.Variables.size() != 1)
    return std::nullopt;
  const bool IsLarge = P.Scale >= 1000000;
  const unsigned Width = Ctx.context().getIntWidth(P.Top->getType());
  const bool HasConstantDivisor =
      Ctx.constantOf(*Division.getRHS()).has_value();
  if (IsLarge && (Width > 32 || !HasConstantDivisor))
    return Width > 32 ? Level::All : Level::Cleanup;
  if (Width > 32 || !HasConstantDivisor)
    return std::nullopt;
  // An unsigned counter runs through its whole range, whereas a plain `int`
  // mostly holds a small reading.
  return Width <= 16 || P.Top->getType()->isUnsignedIntegerType()
             ? Level::Cleanup
             : Level::All;
}

/// Whether \p Factor is large only because a difference in it has wrapped.
bool wrapsAround(Term Factor, const Input &At) {
  return anyPart(Factor, [&](Term Part) {
    if (!Part->is(Op::Subtract) || !Part->Ty.isInteger())
      return false;
    const std::optional<Scalar> A = At.evaluate(Part->left());
    const std::optional<Scalar> B = At.evaluate(Part->right());
    return A && B && A->asInteger() < B->asInteger();
  });
}

/// The least input on which the product leaves its type, with the value that
/// it should have. If there is a \p Division, the true quotient must fit.
std::optional<std::string> showOverflow(Probe &Whole, const Product &P,
                                        const BinaryOperator *Division,
                                        const ASTContext &Context) {
  llvm::SmallVector<Term, 2> Factors;
  for (const Expr *Factor : P.Variables)
    Factors.push_back(Whole.lift(*Factor));
  const Term Narrow = Whole.lift(*P.Top);
  const Term Divisor = Division ? Whole.lift(*Division->getRHS()) : nullptr;
  if (!Narrow || llvm::is_contained(Factors, nullptr) || (Division && !Divisor))
    return std::nullopt;
  // A call is a new leaf each time that it is lifted, so the parts are joined
  // into the one term that the example is about.
  Term Subject = Factors.front();
  for (const Term Next : llvm::drop_begin(Factors))
    Subject = Whole.pool().apply(Op::Multiply, {Subject, Next});
  if (Divisor)
    Subject = Whole.pool().apply(Op::Divide, {Subject, Divisor});

  constexpr int64_t PlausibleDivisor = 1000;
  const auto TrueValue = [&](const Input &At) -> std::optional<Integer> {
    Integer Result = P.Scale;
    for (const Term Factor : Factors) {
      const std::optional<Scalar> Value = At.evaluate(Factor);
      if (!Value || Value->isNegative() || wrapsAround(Factor, At))
        return std::nullopt;
      Result *= Value->asInteger();
    }
    if (Result <= Narrow->Ty.range().Max)
      return std::nullopt;
    if (!Divisor)
      return Result;
    const std::optional<Scalar> By = At.evaluate(Divisor);
    // A small divisor would leave a quotient that overflows in any order.
    if (!By || By->asInteger() < (Divisor->isKnown() ? 1 : PlausibleDivisor))
      return std::nullopt;
    return Result / By->asInteger();
  };
  const std::optional<Input> Least = Whole.smallestExample(
      Subject, [&](const Input &At) { return TrueValue(At).has_value(); });
  const std::optional<Integer> Meant = Least ? TrueValue(*Least) : std::nullopt;
  if (!Least || !Meant || (Division && !Narrow->Ty.range().contains(*Meant)))
    return std::nullopt;
  return Whole.describe(*Least, Subject,
                        leavesOf(Subject).size() == 1 ? "from" : "with") +
         "the product does not fit " + quoted(P.Top->getType(), Context) +
         (Division ? "; the quotient" : "; it") + " should be " +
         spellNumber(*Meant);
}

Note widenFactor(const Product &P, const Widening &W, bool CanEdit,
                 CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  return suggest(
      "widen a factor", *P.Top,
      CanEdit && P.Innermost
          ? withCast(*P.Top, *P.Innermost, nameOfType(W.To, Context), Context)
          : std::nullopt,
      Ctx);
}

Note widenDividend(const Product &P, const BinaryOperator &Division,
                   bool CanEdit, CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  const QualType Own = Division.getType();
  const std::optional<std::string> Wide = typeWiderThan(
      Context.getIntWidth(Own), Own->isSignedIntegerType(), Context);
  std::optional<std::string> Text =
      CanEdit && Wide && P.Innermost && P.Top->getOperatorLoc().isFileID()
          ? withCast(Division, *P.Innermost, *Wide, Context)
          : std::nullopt;
  if (Text)
    Text = castText(nameOfType(Own, Context),
                    {*Text, Precedence::Multiplicative}, Context);
  return suggest("multiply and divide in a wider type", Division, Text, Ctx);
}

} // namespace

std::optional<Complaint> overflowingProduct(Ancestors At, bool CanEdit,
                                            CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const ASTContext &Context = Ctx.context();
  const std::optional<Widening> Wider = wideningOf(At, SumOps, Context);
  const BinaryOperator *Division = Wider ? nullptr : divisionOf(At);
  if ((!Wider && !Division) || Ctx.constantOf(E))
    return std::nullopt;
  const Product P = factorsOf(E, Ctx);
  if (P.Variables.empty() || P.Scale <= 0)
    return std::nullopt;
  std::optional<Level> Least = Wider ? levelWhenWidened(P, *Wider, Ctx)
                                     : levelWhenDivided(P, *Division, Ctx);
  if (!Least || hasBoundedFactor(P))
    return std::nullopt;

  Probe Whole(Division ? *Division : E, At, Ctx);
  const std::optional<std::string> Numbers =
      Whole.term() ? showOverflow(Whole, P, Division, Context) : std::nullopt;
  if (!Numbers || Whole.hasClampedLeaf())
    return std::nullopt;
  if (Least == Level::Cleanup && multipliesFewUnits(P, Ctx))
    Least = Level::All;
  if (Whole.hasLentLeaf())
    Least = std::max(*Least, Level::Cleanup);
  const std::string Start =
      "this product can overflow " + quoted(E.getType(), Context);
  if (Wider)
    return Complaint{*Least,
                     Start + " before it is widened to " +
                         quoted(Wider->To, Context),
                     *Numbers,
                     {widenFactor(P, *Wider, CanEdit, Ctx)}};
  return Complaint{*Least,
                   Start + " before it is divided",
                   *Numbers,
                   {widenDividend(P, *Division, CanEdit, Ctx)}};
}

} // namespace fold
