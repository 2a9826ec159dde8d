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
    // A compiler takes the arm that a constant chooses for the whole.
    if (E.isOperator({Op::Select}) && mayBeConstant(E.left()))
      ++Found.DoubtfulFusions;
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

bool isUnsignedAgainstZero(const Expression &Subject, const Expression &Bound) {
  return Subject.isInteger() && !Subject.Ty.Model->Signed && Bound.Value &&
         Bound.Value->isZero();
}

bool isOdd(const Expression &E, Slot Place, const Semantics &Dialect) {
  if (E.IsUndefined || hasOddConstant(E, Dialect))
    return true;
  if (Place.Sees == Slot::Condition &&
      (isKnownAddress(E) || E.isOperator({Op::ShiftLeft, Op::Multiply})))
    return true;
  if (E.isOperator({Op::ShiftLeft}))
    return E.left().Value && E.left().Value->isNegative();
  if ((E.isOperator({Op::Less, Op::GreaterEqual}) &&
       isUnsignedAgainstZero(E.left(), E.right())) ||
      (E.isOperator({Op::Greater, Op::LessEqual}) &&
       isUnsignedAgainstZero(E.right(), E.left())))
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
  if ((E.is(Form::Variable) || E.Own.contains(Effect::Loads)) &&
      !E.Ty.Written.isConstQualified())
    return false;
  if (E.isOperator(BranchOps))
    return mayBeConstant(E.left());
  return llvm::all_of(
      E.Operands, [](const Expression *Part) { return mayBeConstant(*Part); });
}

bool keepsConstness(const Action &A, const Expression &New) {
  if (A.Declares == Action::Constant)
    return mayBeConstant(New);
  if (A.Declares == Action::Mutable)
    return true;
  const auto CountConstexprCalls = [](const Expression &Root) {
    unsigned Count = 0;
    forEachPart(Root, [&Count](const Expression &E) {
      const auto *Call = dyn_cast_if_present<CallExpr>(E.Source);
      Count += Call && E.Own.contains(Effect::Stores) &&
               Call->getDirectCallee() &&
               Call->getDirectCallee()->isConstexpr();
    });
    return Count;
  };
  // A constant factor is not fused, and a `constexpr` call can tell when it
  // runs.
  return !(New.isFloat() && mayBeConstant(New)) &&
         CountConstexprCalls(New) <= CountConstexprCalls(*A.Root);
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
