// At `all` an erased operand is folded, but a suspicious constant never is.
// RUN: %expect %s --level=all -- -std=c17

int erased(int q, int r) { return r + (q - q); } // FIXED(fold-erased-operand): return r;
int zero(int r) { return r * 0; } // FIXED(fold-erased-operand): return 0;
void idle(int *p) { *p += 0; } // WARNS(fold-erased-operand): changes nothing
double fraction(double x) { return 1 / 2 * x; } // WARNS(fold-truncated-quotient): is 0
int factor(int c) { return 9 / 5 * c; } // WARNS(fold-divide-before-multiply): is 1
int power(void) { return (2 ^ 16) + 1; } // WARNS(fold-suspicious-constant): not a power
int hidden(void) { return 2000000000 + 500000000 - 600000000; } // WARNS: overflows
int shifted(void) { return (-2147483647 - 1) << 3; } // WARNS: overflows
#define FRACTION(x) (1 / 2 * (x)) // WARNS: is 0
int around(int *a, int i) { return a[i * 1] * 1 + FRACTION(i); } // FIXED: return a[i] + FRACTION(i);
int whole(void) { return 1000 / 15; } // FIXED: return 66;
