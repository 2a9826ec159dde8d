// RUN: %expect %s --level=all -- -std=c17

#include <math.h>

double one(double x) { return x * 1.0 / 1; } // FIXED: return x;
double minus_zero(double x) { return x - 0.0; } // FIXED: return x;
double plus_zero(double x) { return x + 0.0; } // KEPT: -0.0 + 0.0 is 0.0
double from_zero(double x) { return 0.0 - x; } // KEPT: 0.0 - 0.0 is 0.0
double times_zero(double x) { return x * 0.0; } // KEPT: NaN, and the sign
int ordered(double x) { return !(x < 1.0); } // KEPT: NaN
int unequal(double x) { return !(x == 1.0); } // FIXED: return x != 1.0;
double merged(double x) { return x + 0.1 + 0.2; } // KEPT: two roundings
float quarter(float x) { return x / 4; } // FIXED(fold-reciprocal): return x * 0.25f;
float subnormal(float x) { return x / 0x1p127f; } // KEPT: the reciprocal is subnormal

double makes(double a, double b, double c) { return a * b * 1.0 + c; } // KEPT: it would fuse
double moves(double a, double b, double c) { return c * 1.0 + a * b; } // KEPT: a * b would fuse
double scales(double a, double c) { return a / 4.0 + c; } // KEPT: it would fuse
double breaks(double c) { return 0.1 * 10.0 + c; } // KEPT: it may be fused now
double constant(void) { return 0.1 * 10.0 - 1.0; } // KEPT: 0 or 5.55e-17
double harmless(double a, double c) { return a * 1.0 + c; } // FIXED: return a + c;
void compound(double *s, double a, double b) { *s += a * b * 1.0; } // KEPT: it would fuse
double unfused(double a, double b, double c) {
#pragma STDC FP_CONTRACT OFF
  return a * b * 1.0 + c; // FIXED: return a * b + c;
}

double environment(double x) {
#pragma STDC FENV_ACCESS ON
  return x - 0.0 + (0.1 + 0.2); // KEPT: the rounding mode is unknown
}

double reassociated(double x) {
#pragma float_control(precise, off)
  return x * 2.0 * 3.0; // FIXED: return x * 6.0;
}

double power(void) { return pow(2.0, 10.0); } // FIXED: return 1024.0;
float root(void) { return sqrtf(2.0f); } // FIXED: return 1.4142135f;
long double builtin(void) { return __builtin_fmodl(7.5L, 2); } // FIXED: return 1.5L;
double inner(void) { return sqrt(1.0 + 3.0); } // FIXED: return 2.0;
double first(double x) { return pow(x, 1); } // FIXED: return x;
double inexact(void) { return sin(0.7); } // KEPT: libraries differ
double domain(void) { return log(0.0) + sqrt(-1.0); } // KEPT: they set errno
double range(void) { return exp2(-1080.0); } // KEPT: it underflows
double zeros(void) { return fmax(0.0, -0.0); } // KEPT: either zero

double environment_in_arm(double x, int c) {
#pragma STDC FENV_ACCESS ON
  return c ? 1.0 : 0.1 + 0.2; // KEPT: the pragma holds in each arm
}

float half(_Float16 a, _Float16 b) { return (1 ? a + b : a) - a; } // KEPT: ?: rounds the sum
double cbrt(double) __asm__("own_cbrt");
double renamed(void) { return cbrt(8.0); } // KEPT: another symbol
__attribute__((no_builtin("sqrt"))) double off(void) { return sqrt(4.0); } // KEPT: as under -fno-builtin
double creal(double _Complex);
double part(double x, double _Complex z, double y) { return x + 1.0 * creal(z * y); } // KEPT: it would fuse
double in_part(double x, double a, double y) { return x + creal(a * y * 1.0); } // KEPT: it would fuse
double beside_root(double x, double a) { return x + sqrt(a * a * 1.0); } // FIXED: sqrt(a * a);
#define GAIN 0.3
double constant_product(double y) { return y - GAIN * __builtin_sqrt(1.5); } // KEPT: a product of constants is not fused
double changing_product(double x, double y) { return y - x * __builtin_sqrt(2.25); } // FIXED: y - x * 1.5
