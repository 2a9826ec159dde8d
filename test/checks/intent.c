// What the default level shows, and the signs that keep it quiet.
// RUN: %expect %s -- -std=c17

#include <math.h>

#define HZ 100
int g(int, int, int);

int leftover(int x) { return x * 1 + 0; } // FIXED: return x;
int small(void) { return 2 + 3 * 4; } // FIXED: return 14;
int merged(int x) { return 2 + x + 3; } // FIXED: return x + 5;
int like(int x) { return x * 5 + x * 6; } // FIXED: return x * 11;
int cancel(int x) { return x + 100 - 100; } // FIXED: return x;
int negative(int x) { return x + -16; } // FIXED: return x - 16;
int manual(int n) { return n - n / 10 * 10; } // FIXED: return n % 10;
int lanes(int t) { return t % 32 % 4; } // FIXED: return t % 4;
int twice(int x) { return ~~x; } // FIXED: return x;
int parts(int a, int m) { return (a & m) | (a & ~m); } // FIXED: return a;
int flipped(int a, int b) { return !(a < b); } // FIXED: return a >= b;
int implied(int a) { return a < 5 && a < 9; } // FIXED: return a < 5;
int beside(int x) { return 24 * 60 * 60 - x * 1; } // FIXED: return 24 * 60 * 60 - x;
int both(int x, int y) { return x * 1 + y * 1; } // FIXED: return x + y;
double exact(double x) { return x / sqrt(4.0); } // FIXED: return x / 2.0;

void siblings(int *out, int s) {
  out[0] = s + 0; // KEPT: the next statement
  out[1] = s + 4;
  g(2 * s, 1 * s, 0 * s); // KEPT: the other arguments
  const int list[] = {-1 * s, 1 * s, 2 * s}; // KEPT: the other elements
  out[2] = out[0] * s + list[1] * 1; // KEPT: the other operand
  switch (s) {
  case 0: out[3] = s / 1; break; // KEPT: the other case
  case 1: out[3] = s / 3; break;
  }
}

int bits(unsigned v) { return v >> 0 | 1 << 2 | 0; } // KEPT: bit positions
int units(int days) { return days * 24 * 60; } // KEPT: quantities
int layout(void) { return 480 - 64; } // KEPT: quantities
int named(void) { return 1 * HZ; } // KEPT: a quantity with a name
int bound[2 * 3]; // KEPT: an extent
int offset(int *p, int i) { return p[i + 0]; } // KEPT: a position
int noted(int x) { return x * 1; /* gain */ } // KEPT: it has a comment
int off(int x) { return 0 && x; } // KEPT: switched off
double root(void) { return sqrt(2.0); } // KEPT: the literal says less
double bit(void) { return pow(2.0, 8.0); } // KEPT: a power of two
int half(void) { return 7 / 2; } // KEPT: the literal hides the truncation
int truth(int x) { return !!x; } // KEPT: a conversion
int flag(int x) { return x > 2 ? 1 : 0; } // KEPT: a conversion
int defence(unsigned char c) { return c / 2 < 200; } // KEPT: a test
int neither(int a, int b) { return !a && !b; } // KEPT: only the grouping would change
int factors(int a, int b, int x) { return a * 4 + b * 4 - -x * 3; } // KEPT: only the grouping
int margins(int a, int b) { return 2 + a + 2 + b; } // KEPT: each number has its variable
int encoded(int n) { return 3 * (n / 4) + n % 4; } // KEPT: only the grouping
unsigned complement(unsigned n) { return 0u - n; } // KEPT: avoids a warning elsewhere
int cells(int i) { for (; i < 6 * 7; i++) g(i, 4 * 4, 0); return i; } // KEPT: counts
void down(long *n) { *n &= ~(4 * 2 - 1); } // KEPT: a mask
unsigned bytes(unsigned bits) { return (bits + 3 + 7) >> 3; } // KEPT: the 7 rounds up
unsigned padded(unsigned n) { return (n + 2 + 3) & ~3u; } // KEPT: the 3 rounds up
unsigned aligned(unsigned n, unsigned unit) { return (n + 1 + unit - 1) / unit; } // KEPT: the last 1 rounds up
void keyword(int n) { g(n, 3 + 4, 0); } // KEPT: the parts of an argument
void back(int *at, int n) { *at -= 7 + n + 3; } // KEPT: of an update
int line(int w) { return w * 3 * 2 + 2; } // KEPT: of a formula
void stored(int *at, int n) { *at = n + 3 + 4; } // KEPT: of a stored value
int first(int n) { int at = n + 3 + 4; return at; } // FIXED: int at = n + 7;
void undone(int n) { g(n + 4 - 4, 1, 1); } // FIXED: g(n, 1, 1);
void span(int a, int b) { g(1 + a - (b + 1), 1, 1); } // KEPT: each 1 has its meaning
int opposite(int n) { return 0 - n; } // KEPT: only another way to write the sign
enum { None = 0, Read = 1, Write = 2 };
int columns(void) { return None | None | Read; } // KEPT: a placeholder
int repeated(void) { return Write | Write | Read; } // FIXED: return Write | Read;
void halves(int *v, int n) {
  *v += n * 2 / 2; // KEPT: one of a series
  *v += n * 7 / 2;
}
unsigned size_of(unsigned mask) { return ~mask + 1; } // KEPT: it works on bits
unsigned seed(unsigned n) { return 0 ^ n; } // KEPT: a seed
int toggled(int v, int m) { return (v & m) ^ m; } // KEPT: only other operators
int range(int first) { return 4 - first + 1; } // KEPT: both ends count
unsigned long header(void) { return sizeof(int) - 1 + 2 + 2; } // KEPT: sizes of fields
int row(void) { return 240 - 1 * (HZ + 2); } // KEPT: a quantity with a name
int slot(unsigned char i) { return i >= 15 ? (i - 15) / 4 + 3 : 0; } // KEPT: where counting starts
long ticks(long f, unsigned char a) { return f / a / 2; } // KEPT: no shorter as a product

#define RESERVE(n) g(n, 0, 0)
int twins(int n) {
  RESERVE(n + 2 + 3);
  return n + 2 + 3; // KEPT: its twin in the macro's argument
}

void series(int x, int wide) {
  g(x * 2 + 0, 0, 0); // KEPT: the series goes on below
  if (wide)
    x++;
  if (wide > 1)
    g(0, x * 2 + 1, 0);
}

int lengths(int a) {
  return a + // NOLINT(fold-index)
         0 /* no data */; // KEPT: the number has a comment
}

unsigned limit(unsigned n, unsigned k) { return n / (1u << k); } // KEPT: only another operator
void seconds(int *n, char unit) {
  if (unit == 'm')
    *n *= 60;
  else if (unit == 's')
    *n *= 1; // KEPT: one case of several
}
int last_case(unsigned h) {
  if (h % 4 == 0 || h % 4 == 1 || h % 4 == 2)
    return 0;
  return h % 4 == 3; // KEPT: '3u == 3u' would be half done
}

struct font { int pitch, weight; };
int half_pitch(struct font *f) { return f->pitch * 3; }
int one_pitch(struct font *f) { return f->pitch * 1; } // KEPT: other code has another factor
int one_weight(struct font *f) { return f->weight * 1; } // FIXED: return f->weight;
int first_register(int base) { return base + 0x0; } // KEPT: spelled as an offset
float aligned_factor(float h) { return h * 1.00f; } // KEPT: spelled as a column
int weighted(int a, int n) { return a + 1 * n; } // KEPT: a weight
int packet(int n) { int length = 4 + 4 + n; return length; } // KEPT: fields
int anonymous(int n) { int k = 4 + 4 + n; return k; } // FIXED: int k = 8 + n;
int last_digit(int t) { return t % 6000 / 100 % 10; } // KEPT: a field of a field
int perimeter(int w, int h) { return w + h + w + h; } // KEPT: four sides
int sizes(int a, int b) { return -a - -b; } // KEPT: two negated quantities
int none(int count) { return !(count > 0); } // KEPT: there is none
int guarded(int i, int n) { if (!(i < n)) return 0; return i; } // KEPT: a broken requirement
int ordered(int i, int n) { return !(i < n); } // FIXED: return i >= n;
int unequal(int i, int n) { if (!(i == n)) return 0; return i; } // FIXED: if (i != n)
int either(int a, int b, int c) { return !!(a < b) ^ !!c; } // KEPT: both are written alike
int all_bits(int a, int b) { return (a > b) * -1; } // KEPT: a mask
int distances(int top, int a, int b) { return (top - a) - (top - b); } // KEPT: two distances
int thrice(int n) { return n + n + n; } // KEPT: it avoids a product
int first_slot(int base) { return g(base + 0, 7, 7); } // KEPT: an offset
int padding(int n) { return (n + 3) / 4 * 4 - n; } // KEPT: a rounding
int sentinel(int n) { return n < 2 || n == -1; } // KEPT: a special value
void negate_all(int *a, int *b, int *c, int *d) {
  *a = *a * -1; // KEPT: four in a row are a habit
  *b = *b * -1;
  *c = *c * -1;
  *d = *d * -1;
}
unsigned under_mask(unsigned v, unsigned mask) { return (v & mask) | ~mask; } // KEPT: both halves of a merge
int *first_row(int *block, int pitch) { return block + 0 * pitch; } // KEPT: the first of a series

int same_either_way(int a, int b) { return a == b ? b : a; } // KEPT: two cases
int counted(_Bool flag) { return 1 + !!flag; } // KEPT: a count of 0 or 1
int tested(_Bool flag, int n) { return n && !!flag; } // FIXED: return n && flag;
int defended(int n, int at) { return n < 0 || at < 0 || n <= at; } // KEPT: three cases
void scaled(int *out, const struct font *f, int depth, int count) {
  *out = f->weight * 1; // KEPT: a scale
  g(0, 1 * depth * count, 0); // KEPT: a count
}
int ladder(int total, int rank) {
  if (rank < 2)
    total -= 0; // KEPT: one rung of a ladder
  else
    total += 1;
  return total;
}
int twice_negated(int c, int a, int b) { return c && !!(a < b); } // FIXED: return c && (a < b);
