#include "Checks/Statements/Hazards.h"

using namespace clang;

namespace fold::statements {
namespace {

/// Counts the products among the values that \p E may pass on to a sum.
void countProducts(const Expression &E, Hazards &Found) {
  if (!mayBeFloat(E) || E.Value)
    return;
  if (E.isOperator({Op::Multiply})) {
    ++(mayBeConstant(E) ? Found.DoubtfulFusions : Found.Fusions);
  } else if (E.is(Form::Opaque) || E.IsMacro || E.assigns()) {
    ++Found.DoubtfulFusions;
  } else if (E.is(Form::Cast) || E.is(Form::Comma) ||
             E.isOperator({Op::Plus, Op::Negate, Op::Select})) {
    for (const Expression *Operand : E.Operands)
      countProducts(*Operand, Found);
  }
}

bool isKnownAddress(const Expression &E) {
  return E.is(Form::Address) ||
         (E.isPointer() && E.Source && !E.Source->getType()->isPointerType());
}

bool hasOddConstant(const Expression &E, const Semantics &Dialect) {
  if (E.Operands.size() != 2 || !E.right().Value || !E.right().isInteger())
    return false;
  const Integer N = E.right().Value->asInteger();
  if (E.is(Form::Subscript))
    return N < 0 && isKnownAddress(E.left());
  if (ShiftOps.contains(E.Operation))
    return N < 0 || (E.Ty.Model && N >= Dialect.promoted(*E.Ty.Model).Width);
  return (DivisionOps.contains(E.Operation) && N == 0) ||
         (E.isOperator({Op::And, Op::Or}) && N != 0 && N != 1);
}

/// Whether \p Bound is a constant that the narrow \p Subject cannot have.
bool isOutOfRange(const Expression &Subject, const Expression &Bound) {
  if (!Subject.isInteger() || !Bound.isInteger() || !Bound.Value ||
      Subject.Value)
    return false;
  const Interval Range =
      (Subject.isTruthValue() ? Type::boolean() : *Subject.Ty.Model).range();
  return Bound.Value->asInteger() < Range.Min ||
         Bound.Value->asInteger() > Range.Max;
}

bool isOdd(const Expression &E, Slot Place, const Semantics &Dialect) {
  if (E.IsUndefined || hasOddConstant(E, Dialect))
    return true;
  if (Place.Sees == Slot::Condition &&
      (isKnownAddress(E) || E.isOperator({Op::ShiftLeft})))
    return true;
  if (E.isOperator({Op::Complement}))
    return E.left().isTruthValue() || E.left().Ty.Written->isBooleanType();
  if (E.isOperator(ComparisonOps))
    return isKnownAddress(E.left()) || isKnownAddress(E.right()) ||
           isOutOfRange(E.left(), E.right()) ||
           isOutOfRange(E.right(), E.left()) || isSame(E.left(), E.right());
  // Each of the rest may be a null pointer constant, which has other types.
  if (!Dialect.CPlusPlus)
    return E.is(Form::Cast) && E.Ty.Written->isVoidPointerType() &&
           mayBeConstant(E);
  return Place.Sees == Slot::Exact && E.isInteger() && mayBeConstant(E) &&
         (!E.Value || E.Value->isZero());
}

} // namespace

Hazards &Hazards::operator+=(const Hazards &Other) {
  Fusions += Other.Fusions;
  DoubtfulFusions += Other.DoubtfulFusions;
  Oddities += Other.Oddities;
  return *this;
}

bool mayBeConstant(const Expression &E) {
  return !anyPart(E, [](const Expression &Part) {
    return Part.is(Form::Variable) ? !Part.Ty.Written.isConstQualified()
                                   : Part.Own.contains(Effect::Loads) &&
                                         !Part.Ty.Written.isConstQualified();
  });
}

Hazards hazardsIn(const Expression &E, Slot Place, const Semantics &Dialect) {
  Hazards Found{.Oddities = isOdd(E, Place, Dialect) ? 1U : 0U};
  const bool Fuses = Dialect.Contracts && SumOps.contains(E.Operation);
  for (const auto [Index, Operand] : llvm::enumerate(E.Operands)) {
    if (Fuses)
      countProducts(*Operand, Found);
    Found += hazardsIn(*Operand, slotOf(E, Index), Dialect);
  }
  return Found;
}

} // namespace fold::statements
