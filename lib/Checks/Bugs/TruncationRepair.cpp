#include "Checks/Bugs/TruncationRepair.h"
#include "AST/MathCalls.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "Algebra/Typing.h"
#include "Checks/Bugs/Suggestion.h"
#include "Edit/Literal.h"
#include "Edit/UseContext.h"

using namespace clang;

namespace fold {
namespace {

/// The floating type that the integer at \p At becomes, perhaps as part of a
/// longer sum or product; null if it stays an integer.
QualType floatingResultOf(Ancestors At) {
  for (; At.as<Expr>(); At = At.parent()) {
    const auto *Binary = At.as<BinaryOperator>();
    const auto *Cast = At.as<CastExpr>();
    if (Cast && Cast->getCastKind() == CK_IntegralToFloating)
      return Cast->getType();
    const bool TakesFractions =
        Binary &&
        (Binary->isAdditiveOp() || Binary->getOpcode() == BO_Mul ||
         Binary->getOpcode() == BO_Div) &&
        Binary->getType()->isIntegerType();
    if (!TakesFractions && !At.as<ParenExpr>() && !At.as<ImplicitCastExpr>())
      break;
  }
  return {};
}

class Repairer {
public:
  Repairer(LiftedQuotient &M, bool CanEdit)
      : M(M), Q(M.site()), Context(M.unit().context()), CanEdit(CanEdit) {}

  std::optional<Note> run() {
    if (Q.isScaled()) {
      // Multiplying first would still truncate what the float was meant to
      // hold.
      const QualType Floating = floatingResultOf(Q.Consumer);
      return Floating.isNull() ? multiplyFirst()
                               : divideInFloatingPoint(Floating);
    }
    if (Q.Floating.isNull())
      return std::nullopt;
    const auto *Call =
        Q.Becomes == QuotientUse::Rounded ? Q.Consumer.as<CallExpr>() : nullptr;
    const std::optional<MathFunction> F =
        Call ? mathFunctionOf(*Call, Context, true) : std::nullopt;
    if (F && nameOf(*F) == "ceil" &&
        Call->getArg(0)->IgnoreParenImpCasts() == Q.Division &&
        operandsArePure())
      return roundUp(*Call);
    return divideInFloatingPoint(Q.Floating);
  }

private:
  /// The text of \p E as an operand that must bind at least as \p Least does.
  std::string text(const Expr &E, Precedence Least = Precedence::Prefix) {
    const Expr &Bare =
        *peel(&E, MacroView::Written, Context.getSourceManager());
    const std::optional<Extent> Where =
        extentOf(Bare.getSourceRange(), Context);
    CanEdit &= Where.has_value();
    return Printed{Where ? textOf(*Where, Context).str() : "",
                   precedenceOf(Bare)}
        .within(Least);
  }

  std::string cast(const std::string &To, const Printed &Operand) const {
    return castText(To, Operand, Context);
  }
  std::string cast(const std::string &To, const Expr &E) {
    return cast(To, Printed{text(E, Precedence::Assignment),
                            precedenceOf(*peel(&E, MacroView::Written,
                                               Context.getSourceManager()))});
  }

  bool operandsArePure() const {
    return isPure(*Q.Dividend, Context) && isPure(*Q.Divisor, Context) &&
           (!Q.Other || isPure(*Q.Other, Context));
  }

  Note note(std::string Message, const Expr &Replaced, std::string Text) const {
    if (!CanEdit || !Q.Division->getOperatorLoc().isFileID())
      return suggest(std::move(Message), *Q.Division, std::nullopt, M.unit());
    return suggest(std::move(Message), Replaced, std::move(Text), M.unit());
  }

  /// Replaces the scaling, which may be a compound assignment, by \p Value.
  Note scalingNote(std::string Message, const Printed &Value) {
    // The quotient must be the whole operand: no sign and no cast around it.
    const Expr *Operand = Q.Other == Q.Scaling->getLHS() ? Q.Scaling->getRHS()
                                                         : Q.Scaling->getLHS();
    CanEdit &= Operand->IgnoreParenImpCasts() == Q.Division &&
               Q.Scaling->getOperatorLoc().isFileID();
    if (!Q.Scaling->isCompoundAssignmentOp())
      return note(std::move(Message), *Q.Scaling,
                  Value.within(useOf(Q.Consumer, Context).Loosest));
    CanEdit &= isPure(*Q.Other, Context);
    return note(std::move(Message), *Q.Scaling,
                text(*Q.Other) + " = " + Value.Text);
  }

  /// Whether a signed division would become an unsigned one of other values.
  bool mayLoseSign() {
    if (!M.quotient()->Ty.Signed || M.result()->Ty.Signed)
      return false;
    NormalForm &Form = M.prover().normalForm();
    return !Form.bounds().isNonNegative(Form.valueOf(M.dividend())) ||
           !Form.bounds().isNonNegative(Form.valueOf(M.divisor()));
  }

  bool canSplit() {
    if (Q.Becomes != QuotientUse::Multiplies || !operandsArePure() ||
        M.result()->Ty.Signed)
      return false;
    TermPool &Pool = M.terms().pool();
    const Term Rest = Pool.apply(Op::Remainder, {M.dividend(), M.divisor()});
    return M.isSafeToCompute(
        Pool.apply(Op::Divide,
                   {Pool.apply(Op::Multiply, {Rest, M.other()}), M.divisor()}));
  }

  Note multiplyFirst() {
    const bool Inverted = Q.Becomes == QuotientUse::Divides;
    const bool OtherFirst = Q.Other == Q.Scaling->getLHS();
    const Expr &Numerator = Inverted ? *Q.Divisor : *Q.Dividend;
    const Expr &First = OtherFirst ? *Q.Other : Numerator;
    const std::string Denominator = text(Inverted ? *Q.Dividend : *Q.Divisor);
    const std::string Rest =
        " * " + text(OtherFirst ? Numerator : *Q.Other) + " / " + Denominator;
    constexpr Precedence Product = Precedence::Multiplicative;
    const bool NeedsSign = mayLoseSign();
    if (!NeedsSign && M.isSafeToCompute(M.multipliedFirst()))
      return scalingNote("multiply first; the product cannot overflow",
                         {text(First, Product) + Rest, Product});

    const std::optional<std::string> Wide = typeWiderThan(
        M.result()->Ty.Width, M.result()->Ty.Signed || NeedsSign, Context);
    if ((!Wide || StringRef(*Wide).ends_with("__int128")) && !NeedsSign &&
        canSplit()) {
      const std::string Part = Denominator + " * " + text(*Q.Other);
      const std::string Dividend = text(*Q.Dividend, Product);
      return scalingNote("scale the quotient and the remainder apart",
                         {Dividend + " / " + Part + " + " + Dividend + " % " +
                              Part + " / " + Denominator,
                          Precedence::Additive});
    }
    CanEdit &= Wide.has_value();
    const Printed Widened{cast(Wide.value_or(""), First) + Rest, Product};
    return scalingNote(
        "multiply first, in a wider type so that the product cannot overflow",
        {cast(nameOfType(Q.Scaling->getType(), Context), Widened),
         Precedence::Prefix});
  }

  Note roundUp(const CallExpr &Call) {
    const std::string Dividend = text(*Q.Dividend, Precedence::Multiplicative);
    const std::string Divisor = text(*Q.Divisor);
    const std::string Remainder = Dividend + " % " + Divisor;
    // A quotient is rounded down only if the remainder has the divisor's sign.
    const bool IsPositive = M.prover().normalForm().bounds().isNonNegative(
        M.prover().normalForm().valueOf(M.divisor()));
    const std::string Carry = IsPositive
                                  ? Remainder + " > 0"
                                  : Remainder + " != 0 && (" + Remainder +
                                        " < 0) == (" + Divisor + " < 0)";
    const Printed Rounded{Dividend + " / " + Divisor + " + (" + Carry + ")",
                          Precedence::Additive};
    const auto *Cast = Q.Consumer.parent().as<CastExpr>();
    const bool BecomesInteger =
        Cast && Cast->getCastKind() == CK_FloatingToIntegral;
    return note("round up in integers", Call,
                BecomesInteger
                    ? Rounded.within(Precedence::Prefix)
                    : cast(nameOfType(Call.getType(), Context), Rounded));
  }

  /// Makes a literal operand floating, or else casts the dividend.
  Note divideInFloatingPoint(QualType Wanted) {
    CanEdit &= !Q.IsCarried;
    // A type narrower than `float` does not hold every `int`.
    const QualType Floating =
        Context.getTypeSize(Wanted) < Context.getTypeSize(Context.FloatTy)
            ? QualType(Context.FloatTy)
            : Wanted;
    const std::optional<fold::Type> Ty = modelOf(Floating, Context);
    const auto AsFloating = [&](const Expr &Operand,
                                Term Value) -> std::optional<std::string> {
      const bool IsLiteral =
          literalOf(*Operand.IgnoreImpCasts(), MacroView::Written,
                    Context.getSourceManager());
      const std::optional<Scalar> Number =
          IsLiteral && Ty && Value->isKnown()
              ? convertScalar(Value->Known.front(), *Ty)
              : std::nullopt;
      return Number && hasLiteral(*Number)
                 ? std::optional(spellLiteral(*Number, Semantics()))
                 : std::nullopt;
    };
    std::string Text;
    if (const std::optional<std::string> Dividend =
            AsFloating(*Q.Dividend, M.dividend()))
      Text = *Dividend + " / " + text(*Q.Divisor);
    else if (const std::optional<std::string> Divisor =
                 AsFloating(*Q.Divisor, M.divisor()))
      Text = text(*Q.Dividend, Precedence::Multiplicative) + " / " + *Divisor;
    else
      Text = cast(nameOfType(Floating, Context), *Q.Dividend) + " / " +
             text(*Q.Divisor);
    return note("divide in floating point", *Q.Division, Text);
  }

  LiftedQuotient &M;
  const QuotientUse &Q;
  const ASTContext &Context;
  bool CanEdit;
};

} // namespace

std::optional<Note> suggestRepair(LiftedQuotient &M, bool CanEdit) {
  return Repairer(M, CanEdit).run();
}

} // namespace fold
