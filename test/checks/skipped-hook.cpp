// The library may find an operator that only another build declares.
// RUN: %expect %s --level=all -- -std=c++20

#include <functional>

struct Scaled : std::integral_constant<int, 1> {};
struct Plain : std::integral_constant<int, 1> {};
#ifdef SMOOTH
double operator*(Scaled, Scaled);
#endif
bool by_skipped_operator(std::invoke_result_t<std::multiplies<>, Scaled, Scaled> a, int b) { return !(a < b); } // KEPT: NaNs
bool of_other_class(std::invoke_result_t<std::multiplies<>, Plain, Plain> a, int b) { return !(a < b); } // FIXED: return a >= b;
