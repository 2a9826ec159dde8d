// RUN: %expect %s -- -std=c++20

#include <cmath>
#include <memory>
#include <vector>

double stored(int a, int b) { return a / b; } // WARNS(fold-truncated-quotient): static_cast<double>(a) / b
float literal(int a) { return a / 100; } // WARNS: 'a / 100.0f'
double half(double x) { return 1 / 2 * x; } // WARNS: 1 / 2 is 0, not 0.5
float channel(float x) { return x * (255 / 31); } // WARNS: 255 / 31 is 8, not 8.23
double root(double x) { return std::pow(x, 1 / 3); } // WARNS: '1.0 / 3'
int pages(unsigned n) { return std::ceil(n / 8); } // WARNS: (n / 8 + (n % 8 > 0))
double global = 1 / 2; // WARNS: is 0
void defaulted(double d = 1 / 3); // WARNS: is 0
int zero(int *a) { return a[3 / 4]; } // WARNS: '3 / 4' is 0
template <class A> double pass(A &&a) { return std::forward<A>(a); }
double forwarded(int a, int b) { return pass(a / b); } // WARNS: conversion to 'double'
void emplaced(std::vector<float> &v, int a, int b) { v.emplace_back(a / b); } // WARNS: conversion to 'float'

float snapped(int a) { return static_cast<float>(a / 3); } // KEPT: a cast, and a constant divisor
float aspect(int w, int h) { return static_cast<float>(w / h); } // WARNS: conversion to 'float'
int whole(int a, int b) {
  const float count = a / b; // KEPT: it only goes back to integers
  return static_cast<int>(count);
}
double floored(int a, int b) { return std::floor(a / b); } // KEPT: already whole
float volts(int v) { return v * (5 / 1023); } // WARNS: '5.0f / 1023'

void progress(float);
void blocks(int bytes) { progress(bytes / 200000); } // KEPT: a count
double spline(int i) { int before = i - 1, after = i + 1; double share = (i - before) / (after - before); return share; } // WARNS: truncates
