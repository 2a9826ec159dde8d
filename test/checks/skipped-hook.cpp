// The library may find an operator that only another build declares.
// RUN: %expect %s --level=all -- -std=c++20

#include <functional>

struct Scaled : std::integral_constant<int, 1> {};
struct Plain : std::integral_constant<int, 1> {};
#ifdef SMOOTH
double operator*(Scaled, Scaled);
#endif
template <class T> using Square = std::invoke_result_t<std::multiplies<>, T, T>;
bool by_skipped_operator(Square<Scaled> a, int b) { return !(a < b); } // KEPT: NaNs
bool of_other_class(Square<Plain> a, int b) { return !(a < b); } // FIXED: return a >= b;
