// A fix holds whatever the macros and the names stand for.
// RUN: %expect %s --level=all -- -std=c17

#include <stddef.h>
#include <stdint.h>

#define ONE 1
#define ALSO_ONE 1
#define SUM a + b
#define PRODUCT a * b
#define WORDS(n) (((n) + 3) / 4)
#define SHOW(e) (sizeof #e + (e))
#define NOTHING
enum { Slots = 1 };
static const int Margin = 0;

int macro(int x) { return x * ONE; } // KEPT: another build has another value
int enumerator(int x) { return x % Slots; } // KEPT: a name
int constant(int x) { return x + Margin; } // KEPT: a name
int size(int x) { return x * (int)sizeof(char); } // KEPT: a name
int character(void) { return 'a' + 1; } // KEPT: a name
int unlike(int x) { return x + ONE - ALSO_ONE; } // KEPT: equal only here
int alike(unsigned x) { return x + ONE - ONE; } // FIXED: return x;
int counter(unsigned x) { return x + __COUNTER__ - __COUNTER__; } // KEPT: two values
int argument(int x) { return SHOW(x * 1); } // KEPT: it is also a string
int call(int n) { return WORDS(n) * 1; } // FIXED: return WORDS(n);
int partial(int a, int b) { return SUM * 1; } // KEPT: the factor is b, inside the macro
int whole(int a, int b, int c) { return c / (PRODUCT * 1); } // FIXED: return c / (PRODUCT);
int empty(int x) { return x * NOTHING 1; } // KEPT: the macro would go
int digits(int i) { return i / ONE * ONE + i % ONE; } // FIXED: return i;

typedef unsigned char byte;
typedef unsigned word;
typedef double real;
int narrow(byte b) { return b % 256; } // KEPT: byte may be wider
int exact(uint8_t b) { return b % 256; } // FIXED: return b;
word halves(word w) { return w >> 16 >> 16; } // KEPT: word may be wider
size_t doubled(size_t n) { return n << 16 << 16; } // KEPT: size_t may be narrower
uint64_t fixed(uint64_t n) { return n << 16 << 16; } // FIXED: return n << 32;
word any(word w) { return w + 1u + 2u; } // FIXED: return w + 3u;
size_t index_of(size_t i, size_t n) { return i / n * n + i % n; } // FIXED: return i;
real widens(real x, real y) { return x * 1.0 / y; } // KEPT: real may be float
real neutral(real x) { return x * 1; } // FIXED: return x;
size_t named(void) { return (size_t)2 * 3; } // FIXED: return (size_t)6;
size_t most(void) { return (size_t)-1; } // KEPT: no literal is right for every width

struct bits { unsigned three : 3; unsigned some : ONE; };
int field(struct bits b) { return b.three % 8; } // FIXED: return b.three;
int sized(struct bits b) { return b.some % 8; } // KEPT: the width is a macro

#define SMALL char
enum state { Idle, Busy = ONE };
int unpromoted(byte b) { return b < 70000; } // KEPT: byte may be wider still
int enumeration(enum state s) { return s >= 0; } // KEPT: Busy may be negative
int last_word(unsigned SMALL a) { return a < 256; } // KEPT: the type is a macro
int pointed(SMALL *p) { return *p < 256; } // KEPT: likewise
int bits(unsigned _BitInt(ONE) x) { return x < 256; } // KEPT: the width is a macro
int written(unsigned _BitInt(8) x) { return x < 256; } // FIXED: return 1;
int chosen(uint8_t a, int b) { return __builtin_choose_expr(ONE, a, b) < 256; } // KEPT: or it is b
int assumed(unsigned n) { __builtin_choose_expr(ONE, __builtin_assume(n < 8), (void)0); return n % 8; } // KEPT: or nothing is assumed

#define REAL float
typedef unsigned long wide;
typedef real reals __attribute__((vector_size(2 * sizeof(real))));
int too_big(uintmax_t n) { return (size_t)n != n; } // KEPT: one may be narrower than the other
size_t mixed(size_t i, wide n) { return i + n + 1 + 2; } // FIXED: return i + n + 3;
reals thirds(void) { return (reals){1, 2} / 3; } // KEPT: the lanes may be float
double rounded(int i) { REAL r = i * 1.0f; return r; } // KEPT: REAL may be double
int deduced(unsigned SMALL a) { __auto_type t = a; return t < 256; } // KEPT: t has the type of a
int like(unsigned SMALL a) { __typeof__(a) t = 3 * a; return t < 256; } // KEPT: likewise
