#include "Simplify/Plain.h"
#include "Simplify/NormalForm.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;

namespace fold {
namespace {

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

/// `leaf op constant`, where the leaf's type has values on both sides.
bool hasOrdinaryConstant(Term T, ArrayRef<Fact> Facts) {
  const std::optional<Integer> N = T->right()->asInteger();
  if (!N)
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
  return isFree(Leaf, Facts) && Other->Leaves != 0 &&
         (Leaf->Leaves & Other->Leaves) == 0 &&
         Leaf->Ty.Width >= unconverted(Other)->Ty.Width;
}

/// `x != 1` says nothing of `x == 2`.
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

bool isPlainComparison(Term T, ArrayRef<Fact> Facts) {
  // An offset or a sign may move to the other side.
  const auto Faces = [&](Term Side, Term Other) {
    return outranges(Side, Other, Facts) &&
           !unconverted(Other)->isIn(
               {Op::Add, Op::Subtract, Op::Negate, Op::Complement, Op::Select});
  };
  return Faces(T->left(), T->right()) || Faces(T->right(), T->left());
}

bool assumesSigns(const Semantics &Rules) {
  return Rules.Assume.contains(Assumption::NonNegative);
}

} // namespace

bool isPlain(Term T, ArrayRef<Fact> Facts, const Semantics &Rules) {
  if (T->Operands.empty() || T->isIn(BranchOps) || assumesSigns(Rules))
    return false;
  const Term Left = unconverted(T->left());
  const Term Right = unconverted(T->right());
  if (T->Operands.size() == 1)
    return isFree(Left, Facts);
  if (hasOrdinaryConstant(T, Facts) ||
      (T->isIn(ComparisonOps) && isPlainComparison(T, Facts)))
    return true;
  if (!isFree(Right, Facts) || (Left->Leaves & Right->Leaves) != 0)
    return false;
  return isFree(Left, Facts) ||
         (T->isIn(DivisionOps) && !Left->isKnown() &&
          !Left->isIn({Op::Divide, Op::ShiftRight, Op::Negate, Op::Select}));
}

bool isPlainlyOpen(Term T, ArrayRef<Fact> Facts, const Semantics &Rules) {
  if (T->isIn({Op::Not, Op::And, Op::Or}))
    return llvm::all_of(T->Operands, [&](Term Operand) {
      return isPlainlyOpen(Operand, Facts, Rules);
    });
  if (T->is(Op::Truth))
    return isFree(T->left(), Facts);
  return T->isIn(ComparisonOps) && !assumesSigns(Rules) &&
         (outranges(T->left(), T->right(), Facts) ||
          outranges(T->right(), T->left(), Facts) ||
          hasOrdinaryConstant(T, Facts) || isUnlistedCase(T, Facts));
}

} // namespace fold
