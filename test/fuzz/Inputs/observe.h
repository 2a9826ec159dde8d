// What the random programs are written against. They are fixed with OTHER set
// to 0 and compared with another value, since a fix must hold in every build.
// Its bit 1 changes the values of names, 2 widens the typedefs, and 4 chooses
// other declarations. SIDE is the namespace of one of the two texts.
#include <stdint.h>

#ifndef OTHER
#define OTHER 0
#endif

#if OTHER & 1
#define ZERO 2
#define ONE (-3)
#define SIZE 5
#define SCALE 0.3
#define FIELD 31
#define CHECKED 0
#define SAME(x) ((x) + 1)
#define SET(x) (x = -9)
#define REQUIRE(x)
enum { Enumerator = -2 };
static const int Constant = 7;
#else
#define ZERO 0
#define ONE 1
#define SIZE 8
#define SCALE 1.0
#define FIELD 4
#define CHECKED 1
#define SAME(x) (x)
#define SET(x) (x = 1)
#define REQUIRE(x) if (!(x)) return
enum { Enumerator = 4 };
static const int Constant = 1;
#endif

#if OTHER & 2
typedef long long word;
typedef unsigned long long uword;
typedef double real;
#elif OTHER & 4
typedef unsigned word;
typedef short uword;
typedef long double real;
#else
typedef int word;
typedef unsigned uword;
typedef float real;
#endif

#define NEXT tick(5)
#define TWICE(x) ((x) ^ 2 * (x))
#define SPELLED(x) ((x) + (int)sizeof #x)
#define KIND(x) _Generic(+(x), int: 'i', unsigned: 'i', float: 'd', double: 'd', \
  long double: 'D', __int128: 'L', unsigned __int128: 'L', default: 'l')

#ifdef __cplusplus
#define EXTERN extern "C"
#define OVERLOADED
#else
#define EXTERN extern
#define OVERLOADED __attribute__((overloadable))
typedef _Bool bool;
#endif

#define EACH_TYPE(F) F(bool) F(char) F(signed char) F(unsigned char) F(short) \
  F(unsigned short) F(int) F(unsigned) F(long) F(unsigned long) F(long long) \
  F(unsigned long long) F(__int128) F(unsigned __int128) F(float) F(double) F(long double)

// Records a value, its type, and the effects since the last record. If anything
// since then was undefined, a negative statement number ends the run.
#define DECLARE(T) OVERLOADED void show(int statement, T value);
EACH_TYPE(DECLARE)
EXTERN void show_long(int statement, long value);
EXTERN void show_double(int statement, double value);
EXTERN void show_variadic(int statement, int kind, ...);
// Ends the run if the way here was undefined.
EXTERN void settle(int statement);
EXTERN __attribute__((noreturn)) void stop(void);
// True now and then, so that loops end.
EXTERN int tired(void);
EXTERN void scramble(void *variable, unsigned long size);

typedef int Ints __attribute__((vector_size(16)));
typedef short Shorts __attribute__((vector_size(8)));
typedef unsigned Naturals __attribute__((ext_vector_type(4)));
typedef float Floats __attribute__((ext_vector_type(4)));
#define EACH_VECTOR(F) F(Ints) F(Shorts) F(Naturals) F(Floats)
#define DECLARE_VECTOR(T) OVERLOADED void show_vector(int statement, T value);
EACH_VECTOR(DECLARE_VECTOR)
EXTERN void show_pointer(int statement, const int *value);

// Effects. Each call gives another value, and `bump` also changes `shared`.
EXTERN int tick(int name);
EXTERN unsigned utick(int name);
EXTERN double ftick(int name);
EXTERN int bump(void);
// Throws an int now and then.
EXTERN int toss(void);

#if OTHER & 4
#define FAIL() ((void)0)
#define TOUCH(x) (x = -9)
static inline void fail(void) {}
static inline int peek(void) { return tick(8); }
#define CHOSEN(T) \
  OVERLOADED static inline void show_chosen(int statement, T value) { show(statement, value); }
EACH_TYPE(CHOSEN)
static const struct { int tag; } chosen = {70000};
static const unsigned chosen_variable = 4000000000;
#else
#define FAIL() stop()
#define TOUCH(x)
__attribute__((noreturn)) static inline void fail(void) { stop(); }
__attribute__((const)) static inline int peek(void) { return 3; }
static inline void show_chosen(int statement, long double value) { show(statement, value); }
static struct { unsigned char tag; } chosen = {200};
static short chosen_variable = 300;
#endif

struct Bits {
  unsigned u3 : 3;
  int s5 : 5;
  unsigned u31 : 31, u32 : 32;
  int s32 : 32;
  bool flag : 1;
  unsigned long long u40 : 40;
  long l9 : 9;
  unsigned sized : FIELD;
};
enum Colour { Red, Green, Blue = 7 };

EXTERN __int128 integers[3];
EXTERN double reals[2];
EXTERN struct Bits bits;
EXTERN int shared;
EXTERN unsigned char bytes[8];
EXTERN enum Colour colour;
static enum { Off, On, Both = 3 } unnamed = On;
// `alias` points to `shared`, and `cursor` into `table`.
EXTERN int *alias, *cursor, table[16];
EXTERN Ints ints[2];
EXTERN Shorts shorts[2];
EXTERN Naturals naturals[2];
EXTERN Floats floats[2];

#define USED __attribute__((used))

#ifdef ENTRY
// To count the reads of a volatile variable, they become calls.
#define port tick(6)
#define __builtin_assume(x) ((x) ? (void)0 : stop())
#ifdef ASSERTIONS_HOLD
#define assert(x) __builtin_assume(x)
#else
#define assert(x) ((void)0)
#endif
#else
EXTERN volatile int port;
EXTERN __attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned,
                                                    const char *);
#define assert(x) ((x) ? (void)0 : __assert_fail(#x, "", 0, ""))
#endif

#ifdef __cplusplus
#include "overloads.h"
#endif
