// No level makes an edit that reads worse than its input.
// RUN: %expect %s --level=all -- -std=c17

struct Node { int x; };
int take(int);

unsigned strides(unsigned i, float *p) { return p[i / 7 * 7056 + i % 7 * 6]; } // KEPT: a layout
unsigned three(unsigned i, float *p) { return p[i / 49 * 900 + i / 7 % 7 * 70 + i % 7 * 2]; } // KEPT: a layout
unsigned shifted(unsigned i) { return (i >> 3) * 1000 + (i & 7) * 2; } // KEPT: the same with bits
unsigned pitch(unsigned i, unsigned w, unsigned p) { return i / w * p + i % w; } // KEPT: a named stride
unsigned factor(unsigned i, unsigned j) { return i / 7 * 12 + i % 7 * 6 + j * 6; } // KEPT: no stride is 2
unsigned joined(unsigned i) { return i / 7 * 42 + i % 7 * 6; } // FIXED: return i * 6;

int bit(unsigned f) { return (f >> 2 & 1) != 0; } // FIXED: return (f & 4) != 0;
int top(unsigned a) { return (a & 0x80000000u) == 0; } // KEPT: a bit test
int high(unsigned a) { return (a >> 8) == 0; } // KEPT: a bit test

unsigned field(unsigned old, unsigned v, unsigned m) { return (old & ~m) | (v & m); } // KEPT: no new ^
unsigned cleared(unsigned a, unsigned b, unsigned c) { return a & ~b & ~c; } // FIXED: return a & ~(b | c);
unsigned differ(unsigned a, unsigned b) { return (a | b) & ~(a & b); } // FIXED: return a ^ b;
int halved(unsigned char y) { return ((y + 1) >> 1) + 1; } // FIXED: return (y + 3) >> 1;

unsigned aligned(unsigned n, unsigned a) { return (n + a - 1) & ~(a - 1); } // KEPT: an idiom
unsigned long wide(int n) { return ~(unsigned long)(n * 2 - 1); } // KEPT: the same idiom
int all_but(void) { return ~(1 << 3); } // KEPT: a bit position
unsigned position(void) { return 1u << (20 + 8); } // FIXED: return 1u << 28;
unsigned long most(void) { return (unsigned long)-1; } // KEPT: it fits every width
unsigned half(void) { return ~0u >> 1; } // KEPT: it fits every width
unsigned ones(void) { return 0u - 1u; } // FIXED: return ~0u;
int byte(void) { return 255 << 8; } // FIXED: return 0xFF00;
int down(int n) { return n & ~(4 * 2 - 1); } // FIXED: return n & ~7;

int third(int a) { return -(a / 3); } // KEPT: only a sign would move
int below(int n) { return -(n + 2); } // KEPT: only a sign would move
unsigned minus(unsigned n) { return 0u - n; } // KEPT: an unsigned minus
int needless(int n) { return 0 - n; } // FIXED: return -n;
int merged(int n) { return 1 - n - 3; } // FIXED: return -2 - n;

int guard(struct Node *p) { return !p || !p->x; } // KEPT: it reads from left to right
int between(int x) { return x < 5 ? (x > 1 ? 1 : 0) : 0; } // FIXED: return x < 5 && x > 1;
int least(int x, int y, int z) { return (z < y ? z : y) < (x < y ? x : y); } // FIXED: return z < (x < y ? x : y);
int nested(int c, int p, int q) { return c ? (p ? 1 * q : 2) : 4; } // FIXED: return c ? (p ? q : 2) : 4;

int slots[(3 * 4)]; // FIXED: int slots[12];
int initial = (2 + 3); // FIXED: int initial = 5;
int argument(int *p, int i) { return take((2 + 3)) + p[(i + 0)]; } // FIXED: return take(5) + p[i];
__typeof__(2 + 3) typed; // FIXED: __typeof__(5) typed;
int half_done(int n) { return take(n) && 2 > 3; } // KEPT: `take(n) && 0` is debris

unsigned shifted_field(unsigned d) { return (d - 0xc0) << 16; } // KEPT: a shift does not become a product
unsigned low_bits(unsigned n, int k) { return n & ((1u << k) - 1); } // KEPT: nor a mask a remainder
