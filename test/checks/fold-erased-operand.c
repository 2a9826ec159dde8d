// RUN: %expect %s --level=bugs -- -std=c17

struct range { int lo, hi; };
int typo(struct range r) { return r.hi - r.hi; } // WARNS(fold-erased-operand): are 'r.hi'
double floating(double x) { return x / x; } // WARNS: are 'x'
double nan_(void) { return 0.0 / 0.0; } // KEPT: an idiom
int sum_test(int n) { return n + 100 < n; } // WARNS: relies on signed overflow
int product_test(int a, int b) { return a * b / b != a; } // WARNS: 'a * b' is undefined
int valid_test(unsigned n) { return n + 100 < n; } // KEPT: it wraps

typedef unsigned char byte;
#define READY 4
#define HIGH 0xff00
int wrong_way(byte *p) { return p[1] >> 8 | p[0]; } // WARNS: the operand is at most 255
int cast_first(int v) { return (byte)v / 256; } // WARNS: '(byte)v / 256' is 0
int cleared(int v) { return v << 8 & 3; } // WARNS: the mask is 3
int negation(int v) { return !v & READY; } // WARNS: '!' binds more tightly than '&'
int comparison(int v) { return v & 1 != 1; } // WARNS: '!=' binds more tightly than '&'
byte narrowed(int v) { return v << 8; } // WARNS: is 0 once it is converted to 'byte'
int rotate(byte v) { return v << 3 || v >> 5; } // WARNS: was '|' meant?
int large(int a, int b) { return a >> 16 || b >> 16; } // KEPT: it asks whether either is large
int named_mask(byte v) { return v & HIGH; } // KEPT: another build may have another mask
unsigned halves(unsigned v) { return v >> 16 >> 16; } // KEPT: a portable shift by the width
void store(byte *out, unsigned short v) {
  out[0] = v >> 24; // KEPT: one of a series
  out[1] = v >> 16; // KEPT: one of a series
  out[2] = v >> 8;
  out[3] = (byte)v >> 8; // WARNS: is 0 whatever
}
int pointer_test(char *p, unsigned n) { return p + n < p; } // WARNS: relies on a pointer wrapping
unsigned char high_byte(unsigned char v) { return v >> 8; } // WARNS: is 0 whatever

int clamped(int base, int bonus) {
  int sum = base + bonus;
  if (sum < base) // KEPT: the bonus may be negative
    return base;
  return sum;
}
