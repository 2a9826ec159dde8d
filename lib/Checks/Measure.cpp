#include "Checks/Measure.h"
#include "Source/Target.h"

namespace fold {
namespace {

/// Whether a product fits is a matter of proof here, whatever the user assumes.
Assumptions withoutNoOverflow(Assumptions Assume) {
  Assume.erase(Assumption::NoOverflow);
  return Assume;
}

} // namespace

Measure::Measure(const Quotient &Q, UnitState &U)
    : Q(Q), U(U), Terms(U.context(),
                        semanticsAt(*Q.Division, U.context(),
                                    withoutNoOverflow(U.options().Assume)),
                        {.Through = View::Present}) {
  const Syntax *Dividend = Terms.lift(*Q.Dividend);
  const Syntax *Divisor = Terms.lift(*Q.Divisor);
  const Syntax *Factor = Q.Other ? Terms.lift(*Q.Other) : nullptr;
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
  Result = Q.Becomes == Quotient::Multiplies
               ? Pool.apply(Op::Multiply, {Signed, Other})
               : Pool.apply(Op::Divide, {Other, Signed});
}

llvm::ArrayRef<Fact> Measure::facts() {
  if (!Facts)
    Facts = conditionsOf(
        U.factsAt(Q.Consumer,
                  Q.Scaling && !Q.IsCarried ? *Q.Scaling : *Q.Division, Terms));
  return *Facts;
}

Scope &Measure::scope() {
  if (!Known) {
    Known.emplace(Terms.pool(), Work, facts());
    Known->assumeDefined(Result);
  }
  return *Known;
}

Term Measure::multipliedFirst() {
  TermPool &Pool = Terms.pool();
  const bool Inverted = Q.Becomes == Quotient::Divides;
  const Term Product =
      Pool.apply(Op::Multiply,
                 {stripConversions(Inverted ? divisor() : dividend()), Other});
  return Pool.apply(Op::Divide, {Product, Inverted ? dividend() : divisor()});
}

bool Measure::isSafeToCompute(Term T) {
  const Term Product = stripConversions(T->left());
  const std::optional<Polynomial> Unbounded =
      scope().normalForm().unboundedValueOf(Product);
  return T->Ty == Result->Ty && Unbounded &&
         scope().fits(*Unbounded, Product->Ty) && scope().isDefined(T);
}

} // namespace fold
