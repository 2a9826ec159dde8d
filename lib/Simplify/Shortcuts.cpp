#include "Simplify/Shortcuts.h"
#include "Algebra/Effects.h"
#include "Simplify/Limits.h"
#include "Simplify/NormalForm.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;

namespace fold {
namespace {

/// Bounds the walk over a formula whose parts are shared.
constexpr uint64_t MaxScreened = 4096;

constexpr OpSet EqualityOps = {Op::Equal, Op::NotEqual};

Term unconverted(Term T) { return T->is(Op::Convert) ? T->left() : T; }

bool isIntegerLeaf(Term T) {
  return T->is(Op::Leaf) && T->Ty.isInteger() && T->Ty.Width > 1;
}

/// Whether \p T is a leaf that may have any value of its type.
bool isFree(Term T, ArrayRef<Fact> Facts) {
  return isIntegerLeaf(T) && llvm::none_of(Facts, [T](const Fact &F) {
           return (F.Condition->Leaves & T->Leaves) != 0;
         });
}

/// Whether \p T is `leaf op constant`, where the leaf may be less or greater
/// than the constant.
bool hasOrdinaryConstant(Term T, ArrayRef<Fact> Facts) {
  const std::optional<Integer> N = T->right()->asInteger();
  if (!N || !T->right()->is(Op::Constant))
    return false;
  Term Leaf = unconverted(T->left());
  unsigned Lost = 0;
  if (T->is(Op::BitAnd) && Leaf->is(Op::ShiftRight)) {
    Lost = shiftCountOf(Leaf).value_or(Leaf->Ty.Width);
    Leaf = unconverted(Leaf->left());
  }
  if (!isFree(Leaf, Facts))
    return false;
  if (T->isIn(ShiftOps))
    return *N < Leaf->Ty.Width - 1;
  const bool ZeroIsInside =
      T->isIn(EqualityOps) || (Leaf->Ty.Signed && T->left()->Ty.Signed);
  return *N >= (ZeroIsInside ? 0 : 1) &&
         *N < Leaf->Ty.range().Max / powerOfTwo(Lost);
}

/// Whether \p Side of a comparison is a leaf that can lie on either side of
/// \p Other, whatever that is.
bool outranges(Term Side, Term Other, ArrayRef<Fact> Facts) {
  const Term Leaf = unconverted(Side);
  // An equation may pin the other side to the least or the greatest value.
  const auto PinsOther = [Other](const Fact &F) {
    return F.Condition->Contains.intersects(EqualityOps) &&
           (F.Condition->Leaves & Other->Leaves) != 0;
  };
  return isFree(Leaf, Facts) && llvm::none_of(Facts, PinsOther) &&
         Other->Leaves != 0 && (Leaf->Leaves & Other->Leaves) == 0 &&
         Leaf->Ty.Width >= unconverted(Other)->Ty.Width;
}

/// Whether \p T tests a leaf for a value, and the facts only exclude other
/// values: `x != 1` says nothing of `x == 2`.
bool isUnlistedCase(Term T, ArrayRef<Fact> Facts) {
  if (!T->isIn(EqualityOps) || !hasOrdinaryConstant(T, {}) ||
      unconverted(T->left())->Ty.range().Max < 2 * Facts.size())
    return false;
  return llvm::all_of(Facts, [T](const Fact &F) {
    const bool Negated = F.Condition->is(Op::Not);
    const Term Test = Negated ? F.Condition->left() : F.Condition;
    return (Test->Leaves & T->Leaves) == 0 ||
           (Test->is(Negated ? Op::Equal : Op::NotEqual) &&
            Test->left() == T->left() && Test->right()->isKnown() &&
            Test->right()->asInteger() != T->right()->asInteger());
  });
}

bool isIrreducibleComparison(Term T, ArrayRef<Fact> Facts) {
  // An offset or a sign may move to the other side.
  const auto Faces = [&](Term Side, Term Other) {
    return outranges(Side, Other, Facts) &&
           !unconverted(Other)->isIn(
               {Op::Add, Op::Subtract, Op::Negate, Op::Complement, Op::Select});
  };
  return Faces(T->left(), T->right()) || Faces(T->right(), T->left());
}

/// Whether an operand of \p T is a shift by a variable, which may absorb \p T.
bool hasVariableShift(Term T) {
  return llvm::any_of(T->Operands, [](Term Operand) {
    return Operand->is(Op::ShiftLeft) && !Operand->right()->isKnown();
  });
}

bool assumesSigns(const Semantics &Dialect) {
  return Dialect.Assume.contains(Assumption::NonNegative);
}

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

bool isIrreducibleByShape(Term T, ArrayRef<Fact> Facts,
                          const Semantics &Dialect) {
  if (T->Operands.empty() || T->isIn(BranchOps) || assumesSigns(Dialect))
    return false;
  const Term Left = unconverted(T->left());
  const Term Right = unconverted(T->right());
  if (T->Operands.size() == 1)
    return isFree(Left, Facts);
  if (hasOrdinaryConstant(T, Facts) ||
      (T->isIn(ComparisonOps) && isIrreducibleComparison(T, Facts)))
    return true;
  if (!isFree(Right, Facts) || (Left->Leaves & Right->Leaves) != 0)
    return false;
  return isFree(Left, Facts) ||
         (T->isIn(DivisionOps) && !Left->isKnown() &&
          !Left->isIn(
              {Op::Leaf, Op::Divide, Op::ShiftRight, Op::Negate, Op::Select}));
}

bool isOpenByShape(Term T, ArrayRef<Fact> Facts, const Semantics &Dialect) {
  if (T->isIn({Op::Not, Op::And, Op::Or}))
    return T->Price.Operators <= MaxScreened &&
           llvm::all_of(T->Operands, [&](Term Operand) {
             return isOpenByShape(Operand, Facts, Dialect);
           });
  if (T->is(Op::Truth))
    return isFree(T->left(), Facts);
  return T->isIn(ComparisonOps) && !assumesSigns(Dialect) &&
         (outranges(T->left(), T->right(), Facts) ||
          outranges(T->right(), T->left(), Facts) ||
          hasOrdinaryConstant(T, Facts) || isUnlistedCase(T, Facts));
}

bool mirrorsNormalForm(Term T, NormalForm &Form) {
  if (T->Contains.intersects({Op::Negate, Op::Complement}) ||
      hasVariableShift(T))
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

bool mayDifferFromNormalForm(Term T, const Prover &Here) {
  if (T->isIn(DivisionOps) || T->isIn({Op::ShiftRight, Op::BitAnd}) ||
      hasVariableShift(T) || (T->is(Op::ShiftLeft) && T->left()->equals(0)) ||
      (T->right()->isKnown() && !T->right()->is(Op::Constant)))
    return true;
  if (T->Operands.size() == 1)
    return !stripConversions(T->left())->is(Op::Leaf) || Here.hasFactsOn(T);
  const OpSet Mergeable = {Op::Constant, Op::Negate, Op::Complement, Op::Divide,
                           Op::Remainder};
  const auto IsBare = [](Term Operand) {
    return stripConversions(Operand)->isIn({Op::Leaf, Op::Constant});
  };
  const auto IsTruthValue = [](Term Operand) {
    return Operand->Contains.intersects(ComparisonOps) ||
           unconverted(Operand)->Ty.isBool();
  };
  return repeatsLeaf(T) || Here.hasFactsOn(T) ||
         llvm::any_of(T->Operands, IsTruthValue) ||
         (!(IsBare(T->left()) && IsBare(T->right())) &&
          ((T->left()->Contains.intersects(Mergeable) &&
            T->right()->Contains.intersects(Mergeable)) ||
           T->Contains.intersects({Op::Negate, Op::Complement})));
}

} // namespace fold
