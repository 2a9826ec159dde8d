// Steps across statements that would be wrong, here or in another build.
// RUN: %rewrites %s --level=generated -- -std=c17 --target=x86_64-linux-gnu
#include <stddef.h>
#include <stdint.h>
int next(void);
void show(int);
void *grow(void *);
struct machine {
  int pc;
};

// Inlined, the two stores to pc would be unsequenced.
void jump(struct machine *m, const int *code) {
  int t1 = code[m->pc++];
  m->pc = t1;
}

// The call may free what the two pointers point into.
char *moved(char *start, char *cursor) {
  ptrdiff_t t1 = cursor - start;
  char *larger = grow(start);
  show(larger != 0);
  return larger + t1;
}

// The call may end the program before the shift is undefined.
void checked_first(int n) {
  int t1 = next();
  int mask = 1 << n;
  show(t1);
  show(mask);
}

// These casts matter where long has 32 bits.
uint_least64_t widened(unsigned long a) { return (uint_least64_t)a << 32; }
int64_t signed_literal(int x) { return (int64_t)0x80000000L * x; }

#ifdef OTHER
#define trace(x) ((void)0)
#define SCALED * 2
#define BUMP() t1++
#define COUNT next()
extern volatile int port;
typedef float level;
#else
void trace(int);
#define SCALED
#define BUMP()
#define COUNT 4
extern int port;
typedef int level;
#endif

// The other build has more operators beside the parentheses.
int beside(int a, int b) {
  int both =
#ifdef OTHER
      next() &&
#endif
      (a || b);
  int sum = (a + b) SCALED;
  return both + sum;
}

// There the callee is a macro that drops its argument.
void traced(void) {
  int t1 = next();
  trace(t1);
}

// There the macro names the variable.
int bumped(int a) {
  int t1 = a;
  BUMP();
  return t1;
}

// There the macro is a call.
int counted(void) {
  int t1 = COUNT;
  show(t1);
  return t1;
}

// There the variable is a register.
void touched(void) { port = port; }

// There a NaN fails the test, and the product would fuse with the sum.
level floating(level a, level b, level c) {
  if (a < b) {
  } else {
    next();
  }
  level t1 = a * b;
  return t1 + c;
}
//> level floating(level a, level b, level c) {
//>   if (!(a < b)) {
//>     next();
//>   }
//>   level t1 = a * b;
//>   return t1 + c;
//> }

typedef unsigned char index_t;

// A typedef may get more bits.
int low_byte(index_t i) { return (i % 256); }
//> int low_byte(index_t i) { return i % 256; }

enum { Limit = 2 };
#define LIMIT Limit

// Further down, the macro would name the variable.
int hidden(int x) {
  int t1 = LIMIT;
  int Limit = x;
  show(Limit);
  return t1;
}

// With a constant condition, the compiler would fuse the product with the sum.
double chosen_arm(double a, double b, double c) {
  int t1 = 1;
  return (t1 ? a * b : 0.5) + c;
}

static int advance(int **p) { return *++*p == 0; }

// A compiler may assume that a loop with this condition ends.
void endless(int *p) {
  for (;;) {
    if (advance(&p))
      break;
  }
}

struct flags {
  unsigned count : 5;
};

// GCC promotes the old value to int.
long counted_bits(struct flags *f) { return (unsigned)f->count++ - 1; }

// GCC warns of a product as a condition.
void tested(int a, int b) {
  int t1 = a * b;
  if (t1)
    next();
}

int total;

// A store through a pointer becomes one by name.
void by_name(void) {
  int *p1 = &total;
  *p1 = 1;
}
//> void by_name(void) {
//>   total = 1;
//> }

// The tool's comparison knows that such a store may be to a local.
int through_pointer(int n) {
  int kept = n;
  int *t1 = &kept;
  *t1 = kept;
  return n;
}
//> int through_pointer(int n) {
//>   return n;
//> }
