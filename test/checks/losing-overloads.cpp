// An overload that loses here may win in another build.
// RUN: %expect %s --level=all -- -std=c++23 --target=x86_64-linux-gnu

#include <stddef.h>
#ifdef WIDE
typedef double real;
typedef const int &argument;
#define LANES 2
#else
typedef float real;
typedef int argument;
#define LANES 1
#endif

struct Base { int read(const void *); int size(void *); int fixed(void *); };
struct Sensor : Base {
  using Base::read, Base::size, Base::fixed;
  real read(const real *);
  double size(size_t *);
  double fixed(float *);
};
bool by_choice(Sensor s, double *p, int n) { return !(s.read(p) < n); } // KEPT: NaNs
bool by_width(Sensor s, unsigned *p, int n) { return !(s.size(p) < n); } // KEPT: likewise
bool by_nothing(Sensor s, unsigned *p, int n) { return !(s.fixed(p) < n); } // FIXED: return s.fixed(p) >= n;

enum Unit { One };
template <class U> requires(LANES > 1) double operator%(Unit, U);
bool by_constraint(Unit u, int n) { return !(u % n < n); } // KEPT: NaNs

double twice(size_t);
double twice(unsigned long);
double by_spelling(size_t n) { return twice(n * 1ul); } // KEPT: two overloads where size_t is an unsigned int

int take(argument);
decltype(&take) taker;
int by_pointer(int x) { return taker(x * 1); } // KEPT: it may bind to x

struct Own { operator int(this Own); };
int operator+(Own, int &);
int by_conversion(Own o, int x) { return o + x * 1; } // KEPT: it would call the operator
