// RUN: %expect %s --level=bugs -- -std=c17

#define KIB 1024
#define SHELF 16 * KIB
#define HEADER 4 + 8
#define SQUARE(x) x * x
#define TWICE(x) ((x) * 2)
#define LARGER(a, b) (a > b) ? a : b
#define FLAGS 1 | 4
#define THIRD 1.0f / 3.0f
#define TIMES_KIB * 1024
#define WHOLE (SHELF)

int divisor(int n) { return n / SHELF; } // WARNS(fold-macro-precedence): '/' binds to only a part of the macro 'SHELF'
int factor(int n) { return HEADER * n; } // WARNS: with n = 2 this gives 20; with parentheses it would give 24
int negated(void) { return -HEADER; } // WARNS: this gives 4; with parentheses it would give -12
int masked(int v) { return v & FLAGS ? 1 : 0; } // WARNS: the macro 'FLAGS'
int argument(int a) { return SQUARE(a + 1); } // WARNS: a part of this argument of 'SQUARE'
int nested(int x, int y, int z) { return LARGER(x, LARGER(y, z)); } // WARNS: 'LARGER'
int compared(int x, int y) { return LARGER(x, y) == 3; } // WARNS: '==' binds
int product(int n) { return n * SHELF; } // KEPT: both groupings have one value
int sum(int n) { return n + HEADER; } // KEPT: so have these
float rounding(float x) { return x * THIRD; } // KEPT: only the rounding differs
int enclosed(int a) { return TWICE(a + 1) / WHOLE; } // KEPT: nothing is torn
int fragment(int n) { return n / 4 TIMES_KIB; } // KEPT: the macro is no expression
int alone(int x, int y) { return LARGER(x, y); } // KEPT: no operator outside

#define POINTS(inches) (72 * inches)
#define MOST 3 / 4
int letter(void) { return POINTS(17 / 2); } // KEPT: it multiplies first
int most(int n) { return n * MOST; } // KEPT: so does this
