// A header that tests __cplusplus may also be compiled as C, which lacks `true`.
// RUN: %expect %s --level=all -- -std=c++17

#include <math.h>
#ifdef __cplusplus
extern "C" {
#endif
int ordered(void) { return 1 < 2; } // KEPT: it would be true
#define SAME(v) (v)
int argument(void) { return SAME(1 < 2); } // KEPT: so it would here
enum side { left, right };
long wrapped(enum side e) { return (e - 1) * 4 / 2; } // KEPT: it is unsigned in C
double root(float x) { return sqrt(4.0f) * x * x; } // KEPT: C multiplies doubles
double wide_root(double x) { return sqrt(4.0) * x; } // FIXED: return 2.0 * x;
int same(int x) { return x * 1; } // FIXED: return x;
#ifdef __cplusplus
}
#endif
