// Some warnings depend on how an operand is written. A fix does not raise them.
// DEFINE: %{flags} = -Wall -Wextra -Wbad-function-cast -Wenum-compare-conditional
// RUN: %expect %s --level=all --assume=one-build -- %{flags}
// RUN: cp %s %t.c && clang-fold --fix --level=all --assume=one-build --exit-zero %t.c -- %{flags}
// RUN: clang -fsyntax-only %{flags} -Werror %t.c

enum colour { red, green };
enum shape { square, disc };
int table[10];
double measure(void);

int compared(enum colour c, enum shape s) { return c + 0 == s; } // KEPT: two enumerations would be compared
int enumerator(enum colour c) { return c + 0 == disc; } // KEPT: likewise
int alike(enum colour c, enum colour d) { return c + 0 == d; } // FIXED: return c == d;
int arms(int test, enum colour c, enum shape s) { return test ? c * 1 : s; } // KEPT: the arms would be of two enumerations
unsigned long halves(void) { return sizeof(table) * 1 / sizeof(short); } // KEPT: it would look like a wrong count of elements
unsigned long words(int *p) { return sizeof(p) * 1 / sizeof(*p); } // KEPT: so would this
int call(void) { return (int)(measure() * 1); } // KEPT: a call would be cast
int name(double d) { return (int)(d * 1); } // FIXED: return (int)d;
int same_arms(int test, int x) { return test ? x * 1 : x; } // KEPT: GCC warns of equal arms
int beyond(unsigned char c) { return c + 4 - 4 > 300; } // KEPT: the constant is out of its range
_Bool shifted(int a, int b) { return (a << b) * 1; } // KEPT: a shift would be tested
int wide_case(short s) { switch (s + 4 - 4) { case 65536: return 1; } return 0; } // KEPT: no short reaches the case
int near_case(short s) { switch (s + 4 - 4) { case -5: return 1; } return 0; } // FIXED: switch (s)
int must_use(void) __attribute__((warn_unused_result));
void ignored(void) { (void)(must_use() + 0); } // KEPT: GCC would warn of the unused result
