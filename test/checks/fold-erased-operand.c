// RUN: %expect %s --level=bugs -- -std=c17

struct range { int lo, hi; };
int typo(struct range r) { return r.hi - r.hi; } // WARNS(fold-erased-operand): are 'r.hi'
double floating(double x) { return x / x; } // WARNS: are 'x'
double nan_(void) { return 0.0 / 0.0; } // KEPT: an idiom
int sum_test(int n) { return n + 100 < n; } // WARNS: relies on signed overflow
int product_test(int a, int b) { return a * b / b != a; } // WARNS: 'a * b' is undefined
int valid_test(unsigned n) { return n + 100 < n; } // KEPT: it wraps
