#include "Simplify/Settled.h"
#include "Simplify/Size.h"

namespace fold {
namespace {

/// Whether the sum \p T only sets side by side the summands of its operands,
/// which have no factor to share.
bool isMereSum(Term T, const Polynomial &Left, const Polynomial &Right,
               const Polynomial &Value) {
  return Value.constant() == 0 && Value.size() == Left.size() + Right.size() &&
         Value == (T->is(Op::Add) ? Left + Right : Left - Right) &&
         factorableGroup(Value).isZero();
}

/// Whether the factors of \p T have no leaf in common, and no two coefficients
/// to merge.
bool isMereProduct(Term T, const Polynomial &Left, const Polynomial &Right,
                   const Polynomial &Value) {
  const auto IsUnscaled = [](const Polynomial &P) {
    return !P.isConstant() && P.content().Coefficient == 1;
  };
  const auto IsNeutral = [](const Polynomial &P) {
    return P.isConstant() && abs(P.constant()) == 1;
  };
  return (T->left()->Leaves & T->right()->Leaves) == 0 && !IsNeutral(Left) &&
         !IsNeutral(Right) && (IsUnscaled(Left) || IsUnscaled(Right)) &&
         !Left.isAllNegative() && !Right.isAllNegative() &&
         isManageableProduct(Left, Right) && Value == Left * Right;
}

/// Whether the normal form found nothing to take out of the division \p T.
bool isMereDivision(Term T, NormalForm &Form) {
  const Atom *Whole = Form.bounds().asAtom(
      Form.valueOf(T), T->is(Op::Divide) ? Atom::Quotient : Atom::Remainder);
  return Whole && !T->left()->Contains.intersects(DivisionOps) &&
         !T->left()->Contains.intersects(BitOps) &&
         Whole->Dividend == Form.valueOf(T->left()) &&
         Whole->Divisor == Form.valueOf(T->right());
}

} // namespace

bool isSettled(Term T, NormalForm &Form) {
  if (T->Contains.intersects({Op::Negate, Op::Complement}))
    return false;
  if (T->isIn(DivisionOps))
    return isMereDivision(T, Form);
  if (!T->isIn(SumOps) && !T->is(Op::Multiply))
    return false;
  const auto Value = [&](Term Part) {
    return Form.residue(Form.valueOf(Part), T->Ty);
  };
  const Polynomial Left = Value(T->left());
  const Polynomial Right = Value(T->right());
  return !Left.isZero() && !Right.isZero() &&
         (T->is(Op::Multiply) ? isMereProduct : isMereSum)(T, Left, Right,
                                                           Value(T));
}

} // namespace fold
