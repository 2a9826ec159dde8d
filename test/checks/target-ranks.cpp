// Some targets make int32_t a long and float_t a long double, which deduction sees.
// RUN: %expect %s --level=all -- -std=c++17

#include <math.h>
#include <stdint.h>
template <class T> T least(T, T);

int32_t by_cast(int i, int32_t n) { return least(int32_t(-1) * i, n); } // KEPT: int and long
auto by_operand(int i, int32_t n) { return i / n * n + i % n; } // KEPT: it may be a long
auto by_float(float x) { return x * float_t(1); } // KEPT: it may be wider
auto by_double(double x) { return x * double_t(1); } // KEPT: it may be wider
auto alike(int32_t i, int32_t n) { return i / n * n + i % n; } // FIXED: return i;
int converted(int i, int32_t n) { return i / n * n + i % n; } // FIXED: return i;

int32_t global;
auto by_decltype(int i, decltype(global + 1) n) { return i / n * n + i % n; } // KEPT: it may be a long
auto by_macro(int i, __INT32_TYPE__ n) { return i / n * n + i % n; } // KEPT: so may this
auto by_constant(int i) { return i + INT32_C(4) - INT32_C(4); } // KEPT: so may this
auto same_constant(int i) { return i * INT32_C(4) + 0; } // FIXED: return i * INT32_C(4);
auto still_there(decltype(global + 1) n) { return n * 1; } // FIXED: return n;

namespace of_int { int twin(int), other(int); }
namespace of_long { unsigned twin(long), other(short); }
using of_int::twin, of_int::other;
using of_long::twin, of_long::other;
unsigned by_overload(int32_t a) { return twin(a) * 2 / 2; } // KEPT: it may call the other
unsigned by_literal() { return twin(INT32_C(1)) * 2 / 2; } // KEPT: likewise
unsigned by_int(int a) { return other(a) * 2 / 2; } // FIXED: return other(a);
