// How large a polynomial may grow. The normal form asks `isManageable` before
// it keeps one, and otherwise treats the term as an unknown.

#ifndef FOLD_SIMPLIFY_LIMITS_H
#define FOLD_SIMPLIFY_LIMITS_H

#include "Algebra/Polynomial.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {

// No polynomial is expanded past these limits, so that each step of the budget
// stands for a bounded amount of work.
inline constexpr size_t MaxSummands = 32;
inline constexpr size_t MaxDegree = 8;
inline constexpr unsigned MaxCoefficientBits = 256;
/// See `Bounds::weightOf`.
inline constexpr unsigned MaxDefinitionWeight = 48;

inline size_t degreeOf(const Polynomial &P) {
  return P.isZero() ? 0 : P.summands().back().Factors.size();
}

inline bool isManageable(const Polynomial &P) {
  return P.size() <= MaxSummands && degreeOf(P) <= MaxDegree &&
         llvm::all_of(P.summands(), [](const Summand &S) {
           return S.Coefficient.enoughBits() <= MaxCoefficientBits;
         });
}

inline bool isManageableProduct(const Polynomial &A, const Polynomial &B) {
  return A.size() * B.size() <= MaxSummands &&
         degreeOf(A) + degreeOf(B) <= MaxDegree && isManageable(A) &&
         isManageable(B);
}

} // namespace fold

#endif
