// RUN: %expect %s --level=all --assume=fast-math,exact-libm,named-constants,assertions -- -std=c++20

#include <cassert>
#include <cmath>

#define LANES 1
constexpr int square(int v) { return v * v; }

double sums(double a) { return (a + 0.5) - 2.0; } // FIXED: return a - 1.5;  | assuming fast-math
double scales(double a) { return (a / 2.0) * 6.0; } // FIXED: return a * 3.0;
double zero(double a) { return a + 0.0; } // FIXED: return a;
float fifth(float a) { return a / 5.0f; } // FIXED: return a * 0.2f;
double library() { return std::tanh(0.5); } // FIXED: 0.46211715726000974;  | assuming exact-libm
float overload() { return std::sqrt(4.0f); } // FIXED: return 2.0f;
double promoted() { return std::pow(2, 3); } // FIXED: return 8.0;
long absolute() { return std::abs(-5L); } // FIXED: return 5L;
int lanes(int x) { return x * LANES; } // FIXED: return x;  | assuming named-constants
int alone() { return LANES; } // KEPT: a name is as short as its value
int call() { return square(4) + 1; } // FIXED: return 17;
int size(int x) { return x * (int)sizeof(char); } // FIXED: return x;

int asserted(int i, int j) {
  assert(i >= 0 && j >= 0 && j < 4);
  return (i * 4 + j) % 4; // FIXED: return j;  | assuming assertions
}

namespace mine { double sqrt(double); }
double own() { return mine::sqrt(4.0); } // KEPT: the user's function
