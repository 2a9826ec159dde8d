// RUN: %expect %s --level=all -- -std=c17

int f(void), g(void), global;
int pure(int) __attribute__((const));

int calls(void) { return f() - f(); } // KEPT: two calls
int constant(int x) { return pure(x) - pure(x); } // FIXED: return 0;
int erased(void) { return f() * 0; } // WARNS(fold-erased-operand): is 0 whatever
int identity(void) { return f() * 1; } // FIXED: return f();
int merged(void) { return f() + 1 + 2; } // FIXED: return f() + 3;
int order(void) { return -f() + g(); } // KEPT: g() - f() swaps the calls
unsigned across(void) { return (unsigned)global + f() - global; } // KEPT: f may write it
int beside(int i, int n) { return (i / n * n + i % n) + f(); } // FIXED: return i + f();
int guard(void) { return global > 5 && f() && global > 3; } // KEPT: f may write it
int device(volatile int *p) { return *p - *p; } // KEPT: two reads
int shared(_Atomic int *p) { return *p - *p; } // KEPT: two reads
int one_read(volatile int *p) { return *p * 1; } // FIXED: return *p;
int step(int i) { return i++ * 1; } // FIXED: return i++;
void discarded(volatile int *p) { *p * 1; } // KEPT: a statement
int guarded(int *p) { return p && *p > 5; } // KEPT: nothing to drop
int needed(int n, int d) { return d != 0 && n / d > 2 && d > 0; } // FIXED: return d > 0 && n / d > 2;
void sequenced(void) { global = global++ && 1; } // KEPT: && separates the two assignments
void chosen(void) { global = global++ ? 1 : 0; } // KEPT: so does ?:
int called(void) { return f() ? 1 : 0; } // FIXED: return f() != 0;
int columns(void) { return __builtin_COLUMN() * 2 - __builtin_COLUMN(); } // KEPT: two values
unsigned long in_size(int n) { return sizeof(int[n++]) / 4 % 1; } // WARNS(fold-erased-operand): is 0 whatever
int two_sizes(void) { return sizeof(int[f()]) == sizeof(int[f()]); } // KEPT: two calls
int declares(void) { int r = 0 && sizeof(enum { Q = 3 }); return r + Q; } // KEPT: Q would go
int counts(void) { return __COUNTER__ * 0; } // KEPT: later uses would change
int always_both(void) { return (f() || 1) && (g() || 1); } // KEPT: (f() && g()) || 1 may skip g
int never_one(void) { return (f() && 0) || (g() && 0); } // KEPT: so may (f() || g()) && 0

// Merging two tests reads the second mask earlier, which only a parameter allows.
int masks(unsigned s, unsigned a, unsigned b) { return (s & a) == 0 && (s & b) == 0; } // FIXED: return (s & (a | b)) == 0;
int loaded(unsigned s, unsigned a, const unsigned *b) { return (s & a) == 0 && (s & *b) == 0; } // KEPT: the first test may guard the load
int mentions_first(int x) { return x + (int)sizeof(struct fresh *) - (int)sizeof(struct fresh *); } // KEPT: it declares the tag

#define WITHOUT_ID(x, id) (x)
#define WITH_ID(x, id) WITHOUT_ID(x, id)
#define NUMBERED(x) WITH_ID(x, __COUNTER__)
int counts_twice(int a) { return NUMBERED(a) > 3 && NUMBERED(a) > 5; } // KEPT: each use advances the counter
int turns_constant(int n) { const int k = n + 2 - n; return __builtin_constant_p(k); } // KEPT: k would be a constant
const float stays_constant = 1.5f * 2.5f; // FIXED: = 3.75f;

// A cast reads the bound of a variable-length array each time.
volatile int row_length;
int bound_read(void *p) { return ((int (*)[row_length])p)[1][0] > 3 && ((int (*)[row_length])p)[1][0] > 5; } // KEPT: two reads
int bound_fixed(void *p) { return ((int (*)[4])p)[1][0] > 3 && ((int (*)[4])p)[1][0] > 5; } // FIXED: return ((int (*)[4])p)[1][0] > 5;
