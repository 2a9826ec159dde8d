// A file that tests __cplusplus may also be compiled as C++, which has overloads.
// RUN: %expect %s --level=all -- -std=c17

#ifdef __cplusplus
#include <cmath>
using std::sqrt;
#else
#include <math.h>
#endif

double root(float f) { return sqrt(f * 1.0); } // KEPT: C++ would take the float
double same(double d) { return sqrt(d * 1.0); } // FIXED: return sqrt(d);
int size_of_test(int a, int b) { return sizeof((a < b) * 1); } // KEPT: in C++ the test is a bool
