#include "Checks/Bugs/LiftedQuotient.h"
#include "AST/TypeModel.h"
#include "Checks/Witness.h"

namespace fold {
namespace {

/// Whether a product fits is a matter of proof here, whatever the user assumes.
Assumptions withoutNoOverflow(Assumptions Assume) {
  Assume.erase(Assumption::NoOverflow);
  return Assume;
}

} // namespace

LiftedQuotient::LiftedQuotient(const QuotientUse &Q, CheckContext &Ctx)
    : Q(Q), Ctx(Ctx),
      Terms(Ctx.context(),
            semanticsAt(*Q.Division, Ctx.context(),
                        withoutNoOverflow(Ctx.options().Assume)),
            {.Through = MacroView::Present}) {
  const Occurrence *Dividend = Terms.lift(*Q.Dividend);
  const Occurrence *Divisor = Terms.lift(*Q.Divisor);
  const Occurrence *Factor = Q.Other ? Terms.lift(*Q.Other) : nullptr;
  if (!Dividend || !Divisor || !Dividend->Value->Ty.isInteger() ||
      !Divisor->Value->Ty.isInteger() || Divisor->Value->equals(0) ||
      (Q.isScaled() && (!Factor || !Factor->Value->Ty.isInteger())))
    return;
  TermPool &Pool = Terms.pool();
  Division = Pool.apply(Op::Divide, {Dividend->Value, Divisor->Value});
  Other = Factor ? Factor->Value : nullptr;
  Result = Division;
  if (!Q.isScaled())
    return;
  const Term Signed = Q.IsNegated ? Pool.apply(Op::Negate, Division) : Division;
  Result = Q.Becomes == QuotientUse::Multiplies
               ? Pool.apply(Op::Multiply, {Signed, Other})
               : Pool.apply(Op::Divide, {Other, Signed});
}

llvm::ArrayRef<Fact> LiftedQuotient::facts() {
  if (!Facts)
    Facts = conditionsOf(Ctx.factsAt(Q.Consumer, written(), Terms));
  return *Facts;
}

llvm::SmallVector<Fact> LiftedQuotient::constraints() {
  return constraintsOn(Result, written(), Q.Consumer, Terms, Ctx);
}

Prover &LiftedQuotient::prover() {
  if (!Known) {
    Known.emplace(Terms.pool(), Work, facts());
    Known->assumeDefined(Result);
  }
  return *Known;
}

Term LiftedQuotient::multipliedFirst() {
  TermPool &Pool = Terms.pool();
  const bool Inverted = Q.Becomes == QuotientUse::Divides;
  const Term Product =
      Pool.apply(Op::Multiply,
                 {stripConversions(Inverted ? divisor() : dividend()), Other});
  return Pool.apply(Op::Divide, {Product, Inverted ? dividend() : divisor()});
}

bool LiftedQuotient::isSafeToCompute(Term T) {
  const Term Product = stripConversions(T->left());
  const std::optional<Polynomial> Unbounded =
      prover().normalForm().unboundedValueOf(Product);
  return T->Ty == Result->Ty && Unbounded &&
         prover().fits(*Unbounded, Product->Ty) && prover().isDefined(T);
}

} // namespace fold
