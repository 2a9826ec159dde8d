// `fold-divide-before-multiply` and `fold-truncated-quotient`: an integer
// division whose lost fraction matters to what is computed from it.

#include "Checks/Bugs/TruncationIntent.h"
#include "Checks/Bugs/TruncationRepair.h"
#include "Checks/Check.h"
#include "Checks/Witness.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

/// What a truncated result should have been, as a fraction.
struct Fraction {
  Integer Numerator;
  Integer Denominator;
};

std::optional<Fraction> trueValue(LiftedQuotient &M, const Input &At) {
  const std::optional<Scalar> A = At.evaluate(M.dividend());
  const std::optional<Scalar> B = At.evaluate(M.divisor());
  const std::optional<Scalar> C =
      M.site().isScaled() ? At.evaluate(M.other()) : A;
  if (!A || !B || !C)
    return std::nullopt;
  if (!M.site().isScaled())
    return Fraction{A->asInteger(), B->asInteger()};
  const Integer Scale = M.site().IsNegated ? -C->asInteger() : C->asInteger();
  return M.site().Becomes == QuotientUse::Divides
             ? Fraction{Scale * B->asInteger(), A->asInteger()}
             : Fraction{Scale * A->asInteger(), B->asInteger()};
}

/// An input on which the truncation shows, with both results.
std::optional<std::string> showNumbers(LiftedQuotient &M) {
  if (const std::optional<Integer> Truncated = M.quotient()->asInteger()) {
    const Scalar &A = M.dividend()->Known.front();
    const Scalar &B = M.divisor()->Known.front();
    return spellNumber(A) + " / " + spellNumber(B) + " is " +
           spellNumber(*Truncated) + ", not " +
           spellRatio(A.asInteger(), B.asInteger());
  }
  const bool IsScaled = M.site().isScaled();
  std::string Text;
  const auto Differs = [&](const Input &At) {
    const std::optional<Scalar> Got = At.evaluate(M.result());
    const std::optional<Fraction> True = Got ? trueValue(M, At) : std::nullopt;
    if (!Got || !True || True->Denominator == 0)
      return false;
    const Integer Whole = True->Numerator / True->Denominator;
    if (IsScaled ? Whole == Got->asInteger() || !Got->Ty.range().contains(Whole)
                 : True->Numerator % True->Denominator == 0)
      return false;
    Text =
        withValues(At, M.result(), M.site().Consumer, M.terms(), M.unit()) +
        "this gives " + spellNumber(*Got) +
        (IsScaled ? "; multiplying first gives " + spellNumber(Whole)
                  : ", not " + spellRatio(True->Numerator, True->Denominator));
    return true;
  };
  if (!findInput(M.result(), M.constraints(), M.terms().pool().semantics(),
                 Differs))
    return std::nullopt;
  return Text;
}

std::string messageFor(const LiftedQuotient &M) {
  const QuotientUse &Q = M.site();
  const ASTContext &Context = M.unit().context();
  if (M.quotient()->equals(0))
    return "integer division " + quoted(*Q.Division, Context) + " is 0";
  switch (Q.Becomes) {
  case QuotientUse::Multiplies:
    return "integer division truncates before the multiplication";
  case QuotientUse::Divides:
    return "integer division truncates before its result is used as a divisor";
  case QuotientUse::Rounded:
    return "integer division leaves no fraction for " +
           quoted(*Q.Consumer.as<CallExpr>()->getCallee(), Context) +
           " to round";
  default:
    return "integer division truncates before the conversion to '" +
           Q.Floating.getUnqualifiedType().getAsString(
               Context.getPrintingPolicy()) +
           "'";
  }
}

std::optional<Suspicion> checkTruncation(Ancestors At, bool IsWritten,
                                         QuotientCarriers &Carriers,
                                         CheckContext &Ctx) {
  const std::optional<QuotientUse> Q = quotientAt(At, Carriers, Ctx);
  if (!Q || Ctx.sources().isInSystemHeader(
                writtenAt(Q->Division->getOperatorLoc(), Ctx.context())))
    return std::nullopt;
  LiftedQuotient M(*Q, Ctx);
  const std::optional<Level> Least = M ? levelOfTruncation(M) : std::nullopt;
  const std::optional<std::string> Numbers =
      Least ? showNumbers(M) : std::nullopt;
  if (!Least || !Numbers)
    return std::nullopt;

  const bool IsReordering = Q->isScaled() && !M.quotient()->equals(0);
  const SourceLocation Divide = Q->Division->getOperatorLoc();
  Suspicion Result = suspect(
      IsReordering ? CheckId::DivideBeforeMultiply : CheckId::TruncatedQuotient,
      *Least,
      IsReordering || Q->IsCarried ? Q->Scaling->getOperatorLoc() : Divide,
      Q->IsCarried ? *Q->Scaling : *Q->Division, messageFor(M), Ctx.context());
  Result.Found.Notes.push_back({writtenAt(Divide, Ctx.context()), *Numbers});
  if (std::optional<Note> Repair = suggestRepair(M, IsWritten))
    Result.Found.Notes.push_back(std::move(*Repair));
  if (M.isConstant() || *Least == Level::Bugs)
    Result.Evidence = Q->Division;
  Result.FoldsFromAll = !M.isConstant();
  return Result;
}

class TruncationCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    if (const std::optional<Suspicion> Found =
            checkTruncation(At, IsWritten, Carriers, Ctx))
      Out.add(*Found);
  }

  QuotientCarriers Carriers;
};

} // namespace

std::unique_ptr<Check> makeTruncationCheck() {
  return std::make_unique<TruncationCheck>();
}

} // namespace fold
