// Firmware sometimes gives a type's keyword another meaning in one build.
// RUN: %expect %s --level=all -- -std=c17

#ifdef SINGLE
#define double float
#endif

int area(double a, double b) { return a * 1.0 * b; } // KEPT: the 1.0 makes it a double
int whole(int a) { return a * 1; } // FIXED: return a;
