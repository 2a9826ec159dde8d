// RUN: %expect %s --level=all -- -std=c17 -fwrapv

int merged(int a, int b) { return (a - 1) + (b - 1); } // FIXED: return a + b - 2;
int cancelled(int a) { return a * 6 / 3; } // KEPT: the product may wrap
int test(int n) { return n + 100 < n; } // KEPT: a valid test for overflow
int counter(int n) {
  for (int i = 0; i != n; ++i)
    if (i < 8)
      return i / 8; // KEPT: the counter may wrap
  return 0;
}
