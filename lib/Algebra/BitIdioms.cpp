#include "Algebra/BitIdioms.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// A shorter shift divides an index. One this long looks at the borrow.
constexpr int64_t LeastBorrowShift = 8;

bool isWrapping(Term T, const Semantics &Dialect) {
  return T->Ty.isInteger() && !T->Ty.isBool() && Dialect.wraps(T->Ty);
}

/// Whether \p T is a constant that would be negative if its type had a sign.
bool hasHighBit(Term T) {
  return T->isKnown() && !T->Ty.Signed && T->Known.front().Bits.isSignBitSet();
}

/// Whether \p T treats its operands as bits, and not as the digits of an index.
bool looksAtBits(Term T) {
  if (T->is(Op::ShiftRight))
    return T->right()->asInteger().value_or(LeastBorrowShift) >=
           LeastBorrowShift;
  const auto IsLowMask = [](Term Operand) {
    return Operand->isKnown() && Operand->Known.front().Bits.isMask();
  };
  return T->isIn(BitOps) &&
         !(T->is(Op::BitAnd) && llvm::any_of(T->Operands, IsLowMask));
}

} // namespace

bool wrapsOnPurpose(Term T, const Semantics &Dialect) {
  const auto Borrows = [&](Term Part) {
    return Part->is(Op::Subtract) && !Part->isKnown() &&
           isWrapping(Part, Dialect);
  };
  return anyPart(T, [&](Term Part) {
    if (Part->isKnown())
      return false;
    if (looksAtBits(Part) && anyPart(Part, Borrows))
      return true;
    if (!isWrapping(Part, Dialect))
      return false;
    const auto IsNegative = [](Term Operand) {
      return hasHighBit(Operand) ||
             (!Operand->isKnown() &&
              stripConversions(Operand)->isIn({Op::Negate, Op::Complement}));
    };
    return Part->isIn({Op::Negate, Op::Complement}) ||
           (Part->is(Op::Subtract) && Part->left()->equals(0)) ||
           (Part->isIn({Op::Add, Op::Subtract, Op::Multiply}) &&
            llvm::any_of(Part->Operands, IsNegative));
  });
}

bool hidesWrapping(Term Before, Term After, const Semantics &Dialect) {
  const auto MayWrap = [&](Term Part) {
    return Part->isIn({Op::Add, Op::Subtract, Op::Multiply}) &&
           !Part->isKnown() && isWrapping(Part, Dialect) &&
           !hasPart(Before, Part);
  };
  return Dialect.Assume.contains(Assumption::NoOverflow) &&
         Before->Contains.contains(Op::Complement) &&
         wrapsOnPurpose(Before, Dialect) && !wrapsOnPurpose(After, Dialect) &&
         anyPart(After, MayWrap);
}

bool wrapsOnPurpose(const Claim &C, const Semantics &Dialect) {
  return wrapsOnPurpose(C.Before, Dialect) ||
         llvm::any_of(C.Facts, [&](const Fact &F) {
           return wrapsOnPurpose(F.Condition, Dialect);
         });
}

} // namespace fold
