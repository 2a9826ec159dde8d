// RUN: %expect %s --level=all -- -std=c17

void use(int), escape(int *);
_Noreturn void abort(void);
int global;

void loops(int rows) {
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < 8; c += 2)
      use((r * 8 + c) / 8); // FIXED: use(r);  | 'c' only rises from '0'
  int i;
  for (i = 7; i >= 0; i--)
    use(i % 8); // FIXED: use(i);
  use(i % 8); // KEPT: i is negative now
}

int early(int n) {
  if (n < 0 || n >= 16)
    return -1;
  return n % 16; // FIXED: return n;  | 'n >= 16' is false
}

int symbolic(int row, int col, int w) {
  if (!(row >= 0 && col >= 0 && col < w))
    abort();
  return (row * w + col) % w; // FIXED: return col;
}

int assumed(int n) {
  __builtin_assume(n >= 0 && n < 4);
  return n / 4; // FIXED: return 0;
}

int assigned(unsigned t) {
  const unsigned lane = t % 32;
  return lane / 32; // FIXED: return 0u;  | 'lane' is 't % 32'
}

int fixed_too(int c) {
  const int t = c | c; // FIXED: t = c;
  return c <= t; // FIXED: return 1;
}

int narrowed(unsigned char a) {
  const unsigned char t = a * 1; // FIXED: t = a;
  return t == a; // FIXED: return 1;
}

int loaded(unsigned *p) {
  unsigned lane = *p % 32;
  *p = 100;
  return lane % 32 + *p % 32; // FIXED: return lane + *p % 32;
}

int named(int n) {
  int lanes = 1;
  return n / lanes; // KEPT: a name for a constant
}

int joined(int n, int c) {
  if (c && (n < 0 || n >= 16))
    return -1;
  return n % 16; // KEPT: only one path has the test
}

int written(int n, int c) {
  if (n < 0 || n >= 16)
    return -1;
  while (c--) {
    use(n % 16); // KEPT: the loop comes back here
    n *= 2;
  }
  return 0;
}

int stale(unsigned i, unsigned n) {
  if (i >= n)
    return 0;
  n--;
  return i % n; // KEPT: the bound has changed
}

int escaped(int n) {
  escape(&n);
  if (n < 0 || n >= 16)
    return -1;
  use(0);
  return n % 16; // KEPT: anyone may write it
}

int shared(void) {
  if (global < 0 || global >= 16)
    return -1;
  use(0);
  return global % 16; // KEPT: not a local
}

int jumped(int n) {
  if (global)
    goto inside;
  if (n < 0 || n >= 16)
    return -1;
inside:
  return n % 16; // KEPT: the jump skips the test
}

int narrow(void) {
  for (signed char c = 0; c < 127; c += 100)
    use(c / 128); // KEPT: it comes round to negative values
  return 0;
}

int conditional(int n) {
#ifndef TRUSTED
  if (n < 0 || n >= 16)
    return -1;
#endif
  return n % 16; // KEPT: another configuration has no test
}

#define CHECK(c) if (!(c)) return -1
#define FAIL() abort()
#define SAFE 1
int checked(int n) {
  CHECK(n >= 0 && n < 16);
  return n % 16; // KEPT: the macro may do nothing
}

int failing(int n) {
  if (n < 0 || n >= 16)
    FAIL();
  return n % 16; // KEPT: the macro may return
}

int switched(unsigned n) {
  if (SAFE)
    if (n >= 16)
      return -1;
  return n % 16; // KEPT: SAFE may be 0
}

#define LIMIT 8
int bounded(unsigned n) {
  if (n >= LIMIT)
    return -1;
  use(n % 8); // KEPT: LIMIT may be larger
  return n % LIMIT; // FIXED: return n;
}

int in_cast(unsigned n, void **p) { if (n > 7) return 0; *p = (char (*)[n += 9])*p; return n % 8; } // KEPT: the type writes it
int in_declarator(unsigned n) { if (n > 7) return 0; char (*q)[n += 9]; return n % 8; } // KEPT: so does this one
int in_typeof(unsigned n) { if (n > 7) return 0; __typeof__(char[n += 9]) *q; return n % 8; } // KEPT: and this one
int in_bound(unsigned n) { if (n > 7) return 0; char (*q)[n + 1]; return n % 8; } // FIXED: return n;

_Noreturn void stop(int);
#define HALT for (;;) {}
#define DIE(c) if (c) stop(1); else stop(2)
#define PICK(c) ((c) ? stop(1) : stop(2))
#define SORT(c) switch (c) { case 0: stop(1); default: stop(2); }
#define REQUIRE(c) if (c) ; else stop(1)
int halts(unsigned n) { if (n > 7) HALT; return n % 8; } // KEPT: another build may go on
int dies(unsigned n, int c) { if (n > 7) { DIE(c); } return n % 8; } // KEPT: both arms leave
int picks(unsigned n, int c) { if (n > 7) PICK(c); return n % 8; } // KEPT: both arms leave
int sorts(unsigned n, int c) { if (n > 7) SORT(c); return n % 8; } // KEPT: all cases leave
int required(unsigned n, int c) { REQUIRE(c); if (n > 7) return 0; return n % 8; } // FIXED: return n;
int tested(int a) { if (a == 0) return 0; return a || 0; } // FIXED: return 1;
#define RETRY(c) for (;;) { if (c) break; }
#define LOG(c) switch (c) { case 0: break; default: break; }
int goes_on(unsigned n, int c) { RETRY(c); LOG(c); if (n > 7) return 0; return n % 8; } // FIXED: return n;
int in_string(unsigned n, const char **s) { *s = "#\n"; if (n > 7) return 0; return n % 8; } // FIXED: return n;
