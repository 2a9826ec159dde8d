// A pragma that only another build obeys may make a warning an error.
// RUN: %expect %s --level=all --

#ifndef __clang__
#pragma GCC diagnostic error "-Wunused-parameter"
_Pragma("GCC diagnostic error \"-Wint-in-bool-context\"")
#pragma GCC diagnostic ignored "-Wchar-subscripts"
#endif
extern int table[];

int parameter(int i, int n) { return i / n * n + i % n; } // KEPT: n would be unused
int product(int a, int b) { if (a * b + 4 - 4) return 1; return 2; } // KEPT: a product would be tested
int subscript(char c) { return table[c + 4 - 4]; } // FIXED: return table[c];
