#include "Algebra/Type.h"

using llvm::APFloat;

namespace fold {

bool isLossless(Type From, Type To) {
  if (From.isVector() || To.isVector() || From.Class == Rank::Pointer)
    return From == To;
  if (From.isFloat())
    return To.isFloat() &&
           APFloat::semanticsPrecision(*From.Format) <=
               APFloat::semanticsPrecision(*To.Format) &&
           APFloat::semanticsMaxExponent(*From.Format) <=
               APFloat::semanticsMaxExponent(*To.Format);
  if (To.isFloat())
    return From.Width <= APFloat::semanticsPrecision(*To.Format);
  return From.Signed == To.Signed ? From.Width <= To.Width
                                  : To.Signed && From.Width < To.Width;
}

bool Semantics::allows(Liberties Needed) const {
  return Allowed.includes(Needed) || Assume.contains(Assumption::FastMath);
}

Type Semantics::promoted(Type T) const {
  if (T.Class > Rank::Narrow || T.isVector())
    return T;
  return Type::integer(Rank::Int, IntWidth, isLossless(T, intType()));
}

Type Semantics::common(Type A, Type B) const {
  if (A.isVector() || B.isVector())
    return A.isVector() ? A : B;
  A = promoted(A);
  B = promoted(B);
  if (A.isFloat() || B.isFloat())
    return A.Class > B.Class ? A : B;
  if (std::pair(A.Width, A.Class) < std::pair(B.Width, B.Class))
    std::swap(A, B);
  if (A.Width == B.Width && !B.Signed)
    A.Signed = false;
  return A;
}

} // namespace fold
