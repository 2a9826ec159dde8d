// Another build may take other paths through a function, or write other variables.
// RUN: %expect %s --level=all -- -std=c17

#define BUMP() (i += 8)
#define BAIL() goto out
#ifdef TRACING
#define STEP() BUMP()
#define CHECK() BAIL()
#define DEBUG(x) x
#define HAND_ON() adjust(&i)
#define NOTE() adjust(&depth)
#define NORETURN
#else
#define STEP() ((void)0)
#define CHECK()
#define DEBUG(x)
#define HAND_ON() ((void)0)
#define NOTE() ((void)0)
#define NORETURN __attribute__((noreturn))
#endif
#define WRAPPED() DEBUG(i += 8)

extern unsigned depth;
void adjust(unsigned *);
int nested(unsigned i) { if (i < 8) { STEP(); return i % 8; } return 0; } // KEPT: BUMP writes i
int wrapped(unsigned i) { if (i < 8) { WRAPPED(); return i % 8; } return 0; } // KEPT: DEBUG may keep the write
int jumps(unsigned i) { CHECK(); if (i >= 8) return 0; out: return i % 8; } // KEPT: BAIL passes the guard
int handed(unsigned i) { if (i < 8) { HAND_ON(); return i % 8; } return 0; } // KEPT: adjust may write i
int noted(unsigned i) { if (i < 8) { NOTE(); return i % 8; } return 0; } // FIXED: return i;

NORETURN void leading(void);
void trailing(void) NORETURN;
typedef void fatal(void) NORETURN;
fatal by_typedef;
struct hooks { void (*fail)(void) NORETURN; };
__attribute__((noreturn)) void always(void);
int first(unsigned i) { if (i >= 8) leading(); return i % 8; } // KEPT: it may return
int second(unsigned i) { if (i >= 8) trailing(); return i % 8; } // KEPT: it may return
int third(unsigned i) { if (i >= 8) by_typedef(); return i % 8; } // KEPT: it may return
int fourth(unsigned i, struct hooks *h) { if (i >= 8) h->fail(); return i % 8; } // KEPT: it may return
int fifth(unsigned i) { if (i >= 8) always(); return i % 8; } // FIXED: return i;

int twice(int c);
#define twice(c) c * 2
#ifndef TRACING
#undef twice
#endif
int removed(int a, int b) { return twice(!(a == b)); } // KEPT: the macro may take the argument apart

int thrice(int c);
#ifdef TRACING
#define thrice(c) c * 3
#endif
int too_early(int a, int b) { return thrice(!(a == b)); } // KEPT: here it is a macro only there
#define thrice(c) c * 3

int by_type(unsigned i) { if (_Generic(sizeof i, unsigned long: i < 8, default: 1)) return i % 8; return 0; } // KEPT: size_t varies
int by_sign(unsigned i) { if (__builtin_choose_expr((char)200 < 0, i < 8, 1)) return i % 8; return 0; } // KEPT: so does char
unsigned *alias;
int in_bound(unsigned i, int a[(alias = &i, 1)]) { if (i < 8) { *alias = 9; return i % 8; } return 0; } // KEPT: the bound takes its address

enum flag { STEP_SIZE = 8, TOP_BIT = 1u << 31 };
int disputed(unsigned u, int k) { return u + STEP_SIZE - u < k; } // KEPT: STEP_SIZE is an int to GCC 12
