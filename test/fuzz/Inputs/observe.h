// What the random programs are written against. They are fixed with OTHER set
// to 0 and compared with another value, since a fix must hold in every build.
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

// Effects. Each call gives another value, and `bump` also changes `shared`.
EXTERN int tick(int name);
EXTERN unsigned utick(int name);
EXTERN double ftick(int name);
EXTERN int bump(void);

struct Bits {
  unsigned u3 : 3;
  int s5 : 5;
  unsigned u31 : 31, u32 : 32;
  int s32 : 32;
  bool flag : 1;
  unsigned long u40 : 40;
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

#ifdef ENTRY
// To count the reads of a volatile variable, they become calls.
#define port tick(6)
#define __builtin_assume(x) ((x) ? (void)0 : stop())
#else
EXTERN volatile int port;
#endif

#ifdef __cplusplus
template <class T> void show_reference(int statement, const T &value) {
  show(statement, value);
  show(statement, false);
}
template <class T> void show_reference(int statement, const T &&value) {
  show(statement, value);
  show(statement, true);
}
template <class T> void negate(T &variable) { variable = ~(unsigned)variable; }

struct Box {
  long which;
#define CONSTRUCT(T) explicit Box(T value) : which(sizeof(T) * 4 + ((T)-1 < 0) * 2 + !value) {}
  EACH_TYPE(CONSTRUCT)
};
#endif
