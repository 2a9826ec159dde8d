// RUN: %expect %s --level=all -- -std=gnu17 -Wno-deprecated-non-prototype

long typed(long);
long converted(int x, long n) { return typed(x / n * n + x % n); } // FIXED: typed(x)

double scalbln();
double library(int x, long n) { return scalbln(1.0, x / n * n + x % n); } // KEPT: GCC has no prototype

#ifndef BARE
long chosen(long);
#endif
long chosen();
long repeated(int x, long n) { return chosen(x / n * n + x % n); } // KEPT: the prototype is chosen

long defined(v) long v; { return v; }
long declared(int x, long n) {
  extern long defined();
  return defined(x / n * n + x % n); // KEPT: only Clang takes the definition for a prototype
}
