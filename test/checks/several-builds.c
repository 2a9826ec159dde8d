// Below `all`, a statement is left alone if anything in it depends on an `#if`.
// RUN: %expect %s -- -std=c17

#ifdef SMOOTH
typedef float level;
#define API __attribute__((visibility("default")))
#define LIMIT 8
#else
typedef int level;
#define API
#define LIMIT 4
#endif
struct meter {
  int count;
#ifdef SMOOTH
  level filtered;
#endif
  level peak;
  int history[LIMIT];
};
API void show(level), tally(int);

level operand(struct meter *m) { return m->peak * 1; } // KEPT: its type is chosen
void argument(int n) { show(-1 * n); } // KEPT: so is the parameter's
level result(int n) { return -1 * n; } // KEPT: and the result's
int setting(int n) { return !(n < LIMIT); } // KEPT: and the macro

int equality(struct meter *m, int n) { return !(m->peak == n); } // FIXED: return m->peak != n;
int neighbour(struct meter *m) { return -1 * m->count; } // FIXED: return -m->count;
int element(struct meter *m, int i) { return -1 * m->history[i]; } // FIXED: return -m->history[i];
API void decorated(int n) { tally(-1 * n); } // FIXED: tally(-n);

#ifdef STRICT
#pragma STDC FENV_ACCESS ON
#endif
double quiets(double x) { return x * 1.0; } // KEPT: the product may raise an exception

// Facts count only in a function whose flow shows in its own text.
#define TICK() ((void)0)
_Noreturn void halt(void);
unsigned contained(unsigned i) { return i < 8 ? i % 8 : 0; } // FIXED: i < 8 ? i : 0
unsigned with_macro(unsigned i) { TICK(); if (i < 8) return i % 8; return 0; } // KEPT: a macro
unsigned with_exit(unsigned i) { if (i >= 8) halt(); return i % 8; } // KEPT: a call ends a path

int elsewhere(int n) {
  n = n * 1; // KEPT: the function has an #if
  n++;
#ifdef SMOOTH
  n++;
#endif
  return n;
}

// Compilers differ most on rare syntax.
struct flags { unsigned mode : 3; };
int of_field(struct flags f) { return f.mode * 1; } // KEPT: a bit-field
int of_block(int count) { return ({ count; }) * 1; } // KEPT: an extension
int other_mode(struct flags f) { return !(f.mode == 2); } // FIXED: return f.mode != 2;

#ifdef SMOOTH
int address = 1;
#else
typedef long address;
#endif
int cast_or_mask(long x, int b) { return !(x == (address)&b); } // KEPT: the & may be binary
#ifdef NAMES_TYPE
typedef long base;
#else
int base;
#endif
long mask_or_cast(int x, int y) { return (base) & x + !(x == y); } // KEPT: the & may be unary

extern int anchor;
int only_mention(int k) { return k + anchor - anchor; } // KEPT: the mention links it in
