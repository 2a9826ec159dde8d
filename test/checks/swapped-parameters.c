// Two definitions are alike only if they use their parameters in the same order.
// RUN: %expect %s --level=all -- -std=c17

#ifdef SMOOTH
#define PICK(y, x) x
#else
#define PICK(x, y) x
#endif
PICK(typedef int number, typedef double number);
int by_typedef(number a, number b) { return a + b - b; } // KEPT: the sum may round
int plain(int a, int b) { return a + b - b; } // FIXED: return a;
