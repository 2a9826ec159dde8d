// A fix holds in every build that the source provides for.
// RUN: %expect %s --level=all -- -std=c17 --target=x86_64-linux-gnu

#include <stddef.h>
#include <stdint.h>

#ifndef OTHER_BUILDS_H
#define OTHER_BUILDS_H
struct guarded { unsigned char id; };
#endif
int guard(struct guarded g) { return g.id % 256; } // FIXED: return g.id;

struct packet {
#if LARGE
  unsigned short length;
#else
  unsigned char length;
#endif
#ifdef MAPPED
  volatile
#endif
  int status;
};
int field(struct packet p) { return p.length % 256; } // KEPT: it may be a short
int neutral(struct packet p) { return p.length * 1; } // FIXED: return p.length;
int copied(struct packet p) { __auto_type n = p.length; return n < 256; } // KEPT: n has that type

#ifdef MAPPED
extern volatile unsigned timer;
#else
extern unsigned timer;
#endif
unsigned elapsed(unsigned x) { return x + timer - timer; } // KEPT: two reads of a register

#ifdef SMOOTH
typedef double level;
typedef struct wide { long value; } cell;
#else
typedef int level;
typedef struct guarded cell;
#endif
typedef level volume;
level kind(level a, level b) { return a + b - b; } // KEPT: doubles round
level sign(level a) { return a * 6 / 3; } // KEPT: an unsigned product wraps
volume chained(volume a) { return a + 1 + 2; } // KEPT: it is a level
level remainder_of(level a) { return a - a / 10 * 10; } // KEPT: doubles have no %
level only_integers(level a) { return a % 32 % 4; } // FIXED: return a % 4;
int subscript(int *p, level a) { return p[a + 0]; } // FIXED: return p[a];
int through(cell *c) { return c->id % 256; } // KEPT: it may be another structure


#ifdef FINE
#define STEP 0.5
#define LANES 8
#define TICKS() read_clock()
#else
#define STEP 2
#define LANES (2 * 2)
#define TICKS() 0u
#endif
int unlike(int x) { return x + STEP - STEP; } // KEPT: it may be floating
int alike(int i) { return i / LANES * LANES + i % LANES; } // FIXED: return i;
unsigned called(unsigned t) { return t + TICKS() - TICKS(); } // KEPT: it may be a call

#ifdef OLD_STYLE
void emit();
#else
void emit(long);
#endif
void argument(int n) { emit(n + 0L); } // KEPT: there may be no prototype

int fits(long long v) { return (long)v == v; } // KEPT: long may have 32 bits
int is_error(unsigned long r) { return r == ~0UL; } // KEPT: all ones at each width
unsigned long half(void) { return (0UL - 1) / 2; } // KEPT: likewise
long long promoted(unsigned u) { return u * 6L / 3; } // KEPT: the product may be unsigned
int is_large(size_t n) { return (unsigned long)n != n; } // KEPT: size_t may be the wider
long any_width(long n) { return n * 2L * 4; } // FIXED: return n * 8L;
uint64_t exact(uint64_t n) { return n >> 20 >> 20; } // FIXED: return n >> 40;
int is_ascii(char c) { return c <= 127; } // KEPT: char may be unsigned
int is_signed(signed char c) { return c <= 127; } // FIXED: return 1;

#ifdef TOLERANT
void reject(void);
#else
_Noreturn void reject(void);
#endif
unsigned exits(unsigned i) {
  if (i > 15)
    reject();
  return i % 16; // KEPT: the call may return
}

#ifdef SWAPPED
#define ADJUST(v) ((v) <<= 8)
#define TRACE(e) (void)(e)
#else
#define ADJUST(v)
#define TRACE(e)
#endif
unsigned passed(unsigned i) {
  if (i > 15)
    return 0;
  ADJUST(i);
  return i % 16; // KEPT: the macro may write i
}
unsigned stepped(unsigned i) {
  if (i > 15)
    return 0;
  TRACE(i++);
  return i % 16; // KEPT: the argument may be evaluated
}
unsigned only_read(unsigned i) {
  if (i > 15)
    return 0;
  TRACE(i < 16);
  return i % 16; // FIXED: return i;
}
unsigned shared(unsigned i, unsigned *out) {
  if (i > 15)
    return 0;
#pragma omp parallel private(i)
  *out = i % 16; // KEPT: with OpenMP this is another i
  return 1;
}

extern unsigned
#ifdef LARGE
    int
#else
    char
#endif
    counts[];
int inside(void) { return counts[0] % 256; } // KEPT: the conditional is inside the declaration
int like(__typeof__(timer) *t) { return *t >= 0; } // KEPT: it follows timer
#ifdef MAPPED
typedef volatile struct guarded device;
static const double Pitch = 1.5;
#define ROWS 2 + 2
#else
typedef struct guarded device;
enum { Pitch = 2 };
#define ROWS 4
#endif
int twice(device *d) { return d->id * 2 + d->id * 3; } // KEPT: two reads of a register
int pitched(int x) { return x + Pitch - Pitch; } // KEPT: it may be floating
int rows(int i) { return i / ROWS * ROWS + i % ROWS; } // KEPT: the sum has no parentheses
int length(const char *s) { return (unsigned long)__builtin_strlen(s) == __builtin_strlen(s); } // KEPT: a size_t
#define SECOND INT64_C(1000000000)
int64_t nanoseconds(long a, long b) { return a * SECOND + b * SECOND; } // KEPT: the macro has 64 bits where long has 32
#ifdef HARDWARE
#define STATUS (*(volatile int *)0x4000)
#endif
extern int simulated;
#ifndef STATUS
#define STATUS simulated
#endif
int polled(void) { return STATUS * 3 + STATUS * 5; } // KEPT: the default has an unlike override
#ifdef SMALL
typedef int16_t position;
#else
typedef int32_t position;
#endif
void wraps_when_small(int *out, int n) {
  for (position i = 0; n--; i++)
    *out = (i % 7 + 7) % 7; // KEPT: a narrow counter becomes negative
}

#include <stdarg.h>
#ifndef NUMBER
#define NUMBER int
#endif
#define PREFIXED(name) lib_##name
#define FIELD(type, name) type name;
#define COUNTER(name) int name;
typedef NUMBER PREFIXED(number);
struct by_macros { FIELD(NUMBER, loose) FIELD(int, firm) COUNTER(count) };
int by_typedef(lib_number a) { return !(a < 4); } // KEPT: NaNs
int by_field(struct by_macros *s) { return !(s->loose < 4); } // KEPT: NaNs
int by_list(va_list list) { return !(va_arg(list, NUMBER) < 4); } // KEPT: NaNs
int by_argument(struct by_macros *s) { return !(s->firm < 4); } // FIXED: return s->firm >= 4;
int by_body(struct by_macros *s) { return !(s->count < 4); } // FIXED: return s->count >= 4;

#ifdef PACK
#define BITS(n) : n
#else
#define BITS(n)
#endif
struct packable {
  unsigned first
#ifdef PACK
      : 3
#endif
      ;
  unsigned second BITS(3);
  unsigned third : 3;
};
double by_directive(struct packable s) { return s.first * 1u - 5; } // KEPT: it may be promoted to int
double by_width(struct packable s) { return s.second * 1u - 5; } // KEPT: so may this
long by_deduction(struct packable s, int k) { __auto_type t = (k, s.third); return t * 1u / k; } // KEPT: GCC deduces three bits

#define IO volatile
#ifdef DEVICE
#define HAVE_RATIO
typedef IO int tick;
typedef double ratio;
#else
typedef int tick;
#endif
#ifndef HAVE_RATIO
#define HAVE_RATIO
typedef int ratio;
#endif
tick ticks;
int by_qualifier(void) { return ticks > 3 && ticks > 5; } // KEPT: two reads
int by_default(ratio a) { return !(a < 4); } // KEPT: it is no include guard

#ifdef COUNTING
typedef int flag;
#else
typedef _Bool flag;
#endif
long as_number(flag on, int n) { return on && (n == n); } // WARNS: compared with itself

int samples[9];
typedef int volume;
#ifdef DEVICE
#define volume float
#endif
int by_index(void) { return samples[ticks] > 3 && samples[ticks] > 5; } // KEPT: two reads of the index
int by_typeof(__typeof__(NUMBER) *v) { return !(*v < 3); } // KEPT: NaNs
int by_override(volume g) { return !(g < 3); } // KEPT: NaNs

struct entry { unsigned long long frame : 40; };
unsigned long long by_wide_field(struct entry *e) { return (e->frame + 1) * 1ULL << 12; } // KEPT: GCC adds in 40 bits

int square(int);
#ifdef INLINED
#define SQUARE(x) (x * x)
#else
#define SQUARE square
#endif
int by_alias(int a, int b) { return SQUARE((a + b) * 1); } // KEPT: the macro needs the parentheses

typedef
#ifdef DEVICE
    volatile
#endif
    struct { int level; } registers;
int by_tag(registers *r) { return r->level > 3 && r->level > 5; } // KEPT: two reads

enum {
#ifdef LARGE
  Window = 0x80000000,
#else
  Window = 0x8000,
#endif
};
enum { Copy = Window };
long by_enumerator(int a) { return a / Window * Window + a % Window; } // KEPT: it may be unsigned
long by_its_copy(int a) { return a / Copy * Copy + a % Copy; } // KEPT: so may this
long long by_wide_character(int a, wchar_t n) { return a / n * n + a % n; } // KEPT: and this

#ifdef LARGE
#define BOARD 1
#else
#define BOARD 0
#endif
#define JOIN(a, b) a##b
#define OF_BOARD(name, board) JOIN(name, board)
int supply0;
float supply1;
int by_pasting(void) { __auto_type v = OF_BOARD(supply, BOARD); return !(v < 1); } // KEPT: NaNs

int by_brace(float a) {
  {
    int a = 1;
#ifdef LARGE
  }
  {
#endif
    return !(a < 1); // KEPT: it may be the parameter
  }
}

struct port { volatile struct { int data; }; struct { int copy; }; };
int by_anonymous(struct port *p) { return p->data > 3 && p->data > 5; } // KEPT: GCC reads twice
int plain_anonymous(struct port *p) { return p->copy > 3 && p->copy > 5; } // FIXED: return p->copy > 5;
int by_typeof_field(struct packable s) { __typeof__((0, s.third)) t = 1; return t * 1u < -1; } // KEPT: three bits to GCC

#ifdef TRACED
#define WHEN(x) if (!x)
#else
#define WHEN if
#endif
void by_keyword(int a, int *n) { WHEN(!(a == 5)) ++*n; } // KEPT: the macro's ! would take only the a

#define QUIET (0.0 / 0.0)
#pragma push_macro("QUIET")
#undef QUIET
#define QUIET 1
#ifdef SMOOTH
#pragma pop_macro("QUIET")
#endif
int by_pragma(int a) { return !(a < QUIET); } // KEPT: NaNs

typedef unsigned word;
word by_promotion(word a, word b) { return 1u * a * b; } // KEPT: two shorts would multiply as ints

int by_mixed_signs(int64_t end, size_t n) { __auto_type left = end - n; return left != 0 && left > 0; } // KEPT: signed where size_t is narrow
int by_one_sign(size_t n) { __auto_type last = n - 1; return last != 0 && last > 0; } // FIXED: return last != 0;
long long by_wide_deduction(struct entry e) { __auto_type z = e.frame + 1; return (z * 1ULL) << 20; } // KEPT: 40 bits to GCC

int scaled_1(int);
#ifdef INLINED
#define scaled_1(x) (x * 2)
#endif
#define SCALED(n) scaled_##n
int by_pasted_callee(int a, int b) { return SCALED(1)(!(a == b)); } // KEPT: the macro would take only the b

struct wrapped {
#ifdef DEVICE
  volatile struct {
#endif
  int first; int second; int third;
#ifdef DEVICE
  };
#endif
};
int by_wrapper(struct wrapped *w) { return w->second > 3 && w->second > 5; } // KEPT: two reads

#define TOP_BIT 8
enum { Top = 1u << TOP_BIT };
enum { Lowest = 1, Next = Lowest << 1 };
int by_value(int n) { return (n + Top - Top) / 2; } // KEPT: with 31 it is unsigned
int by_closed_value(int n) { return (n + Next - Next) / 2; } // FIXED: return n / 2;
int by_wide_literal(int n) { return (n + L'0' - L'0') / 2; } // KEPT: it may be unsigned

#ifdef SMOOTH
double exported(void);
#else
int exported(void);
#endif
extern __typeof__(exported) exported;
int by_redeclaration(void) { return !(exported() < 4); } // KEPT: NaNs

int listed[] = {1,
#ifdef SMOOTH
  2}; double others[] = {
#endif
  3}, after_list;
int by_split(void) { return !(after_list < 4); } // KEPT: NaNs

struct { int v; } hidden;
int by_late_declarator(void) {
#ifdef SMOOTH
  struct { double v; } const hidden = {0.0 / 0.0};
#endif
  ;
  return !(hidden.v < 4); // KEPT: NaNs
}

#ifdef SMOOTH
#define BEGIN do { double shadowed = 0.0 / 0.0;
#else
#define BEGIN do {
#endif
int shadowed;
int by_open_macro(void) {
  BEGIN int unused;
  return !(shadowed < 4); // KEPT: NaNs
  } while (0);
}

int by_fast_type(uint_fast16_t a, uint_fast16_t b) { return a + 0u - b > 5; } // KEPT: 16 bits would be promoted to int
#ifndef THREADS
#define _Atomic
#endif
_Atomic int users;
int by_empty_keyword(void) { return users > 3 && users > 5; } // KEPT: two reads
