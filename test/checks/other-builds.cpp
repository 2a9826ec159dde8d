// In C++, a conditional can also choose how a name is found or an argument is passed.
// RUN: %expect %s --level=all -- -std=c++20

struct Small { unsigned char id; static unsigned char last; [[noreturn]] static void fail(); };
struct Large { unsigned id; static unsigned last; static void fail(); };
namespace small { extern unsigned char count; }
namespace large { extern unsigned count; }

#ifdef LARGE
using Layout = Large;
using large::count;
void adjust(unsigned &);
#else
using Layout = Small;
using small::count;
void adjust(unsigned);
#endif
void show(unsigned);

int qualified() { return Layout::last % 256; } // KEPT: another class
int direct() { return Small::last % 256; } // FIXED: return Small::last;
int imported() { return count % 256; } // KEPT: another variable
struct Record : Layout {
  int bucket() { return id % 256; } // KEPT: another base
};

unsigned exits(unsigned i) {
  if (i > 7)
    Layout::fail();
  return i % 8; // KEPT: the other one returns
}
unsigned bound(unsigned i) {
  if (i > 7)
    return 0;
  adjust(i);
  return i % 8; // KEPT: the call may write i
}
unsigned copied(unsigned i) {
  if (i > 7)
    return 0;
  show(i);
  return i % 8; // FIXED: return i;
}

namespace selected {
struct Whole { using number = int; };
struct Real { using number = float; };
template <bool Yes, class A, class B> struct Pick { using type = A; };
template <class A, class B> struct Pick<false, A, B> { using type = B; };
template <bool Yes, class A, class B> using pick = typename Pick<Yes, A, B>::type;
template <class T> struct Box { using type = T; T value; };
template <class T> T as(int);
#ifdef SMOOTH
using Config = Real;
#define IS_SMOOTH true
#define ELEMENT float
#else
using Config = Whole;
#define IS_SMOOTH false
#define ELEMENT int
#endif
struct Derived : Box<Config::number> {};
bool by_scope(Config::number a, Config::number b) { return !(a < b); } // KEPT: NaNs
bool by_base(Derived::type a, Derived::type b) { return !(a < b); } // KEPT: NaNs
bool by_alias(pick<IS_SMOOTH, float, int> a, int b) { return !(a < b); } // KEPT: NaNs
bool by_trait(Pick<IS_SMOOTH, float, int>::type a, int b) { return !(a < b); } // KEPT: NaNs
bool by_macro(Box<ELEMENT> a, int b) { return !(a.value < b); } // KEPT: NaNs
bool by_argument(int a, int b) { return !(as<Config::number>(a) < b); } // KEPT: NaNs
auto energy(Config::number s) { return s * s; }
bool by_result(Config::number a) { return !(energy(a) < 4); } // KEPT: NaNs
template <bool Smooth> struct Sum { pick<Smooth, float, int> value; };
bool by_switch(Sum<IS_SMOOTH> a) { return !(a.value < 4); } // KEPT: NaNs
bool by_class(Config::number a, Config::number b) { return !(a == b); } // KEPT: a class may lack !=
bool fixed(Whole::number a, Box<int>::type b) { return !(a < b); } // FIXED: return a >= b;
} // namespace selected

namespace surroundings {
#ifdef OTHER
volatile
#endif
int status;
bool polled() { return status > 3 && status > 5; } // KEPT: two reads
#ifdef OTHER
int unrelated;
#endif
int plain;
bool read() { return plain > 3 && plain > 5; } // FIXED: return plain > 5;

#ifdef OTHER
struct Holder { const int &value; };
struct Cell { Cell(int); Cell(char); };
struct Counter { operator int() const; Counter(const Counter &) = delete; };
#else
struct Holder { int value; };
using Cell = int;
using Counter = int;
#endif
extern Counter count;
int print(const char *, ...), rich(int, int), rich(int, char), poor(int, int);
int held(int x) { Holder h{x * 1}; x++; return h.value; } // KEPT: a reference
Cell made(char c) { return static_cast<Cell>(c + 3 - 3); } // KEPT: another constructor
int arm(bool b) { return b ? count * 1 : 0; } // KEPT: a class that cannot be copied
int shown() { return print("%d", count * 1); } // KEPT: nor be passed on
int chosen_callee(char c) {
  return
#ifdef OTHER
      rich(
#else
      poor(
#endif
          1, c + 3 - 3); // KEPT: another overload
}

#define LESS(v) (v)-1
int parsed_as_cast() { return LESS(int() * 1); } // KEPT: '(int())-1' is a cast
} // namespace surroundings

#include <algorithm>
#include <array>
namespace classes {
#ifdef OTHER
struct Fixed { Fixed(long); Fixed(const char *); int operator*(int) const; void operator=(int &&); };
using real = double;
#else
using Fixed = int;
using real = int;
#endif
int scaled(Fixed a) { return a * 1; } // KEPT: the operator makes the number
void store(Fixed &to, int n) { to = n * 1; } // KEPT: it takes no lvalue
Fixed zero() { return 2 - 2; } // KEPT: 0 is a null pointer too
bool listed(real x, real y) { std::array a{x, y}; return !(a[0] < 1); } // KEPT: NaNs
bool largest(real x, real y) { auto a = std::max({x, y}); return !(a < 1); } // KEPT: NaNs
bool paired(real x) { auto [a, b] = std::pair{x, x}; return !(a < 1); } // KEPT: NaNs
} // namespace classes

#include <limits>
namespace inside_names {
#ifndef SCALAR
#define SCALAR int
#endif
template <class X> struct Vector { using type = X; X x; Vector(X, int); };
struct Named : Vector<SCALAR> {};
bool by_qualifier(Vector<SCALAR>::type x) { return !(x < 3); } // KEPT: NaNs
bool by_base(Named d) { return !(d.x < 3); } // KEPT: NaNs
bool by_temporary(double n) { auto v = Vector<SCALAR>(n, 0); return !(v.x < 3); } // KEPT: NaNs
bool by_new() { auto p = new SCALAR[1](); return !(p[0] < 3); } // KEPT: NaNs
bool by_limits(int a) { return !(a < std::numeric_limits<SCALAR>::quiet_NaN()); } // KEPT: NaNs
bool written(Vector<int>::type x) { return !(x < 3); } // FIXED: return x >= 3;

constexpr auto step =
#ifdef OTHER
    2.5;
constexpr bool smooth = true;
using handed = const int &;
#else
    2;
constexpr bool smooth = false;
using handed = int;
#endif
auto unit() { if constexpr (smooth) return 2.5; else return 2; }
int state;
double by_value(int a) { return a - a / step * step; } // KEPT: a double has no %
double by_branch(int a) { auto u = unit(); return a - a / u * u; } // KEPT: nor here
int by_pointer(int (*take)(handed)) { return take(state * 1); } // KEPT: it may bind a reference
template <class T> struct Call;
template <class A> struct Call<void(A)> { A argument; };
bool by_signature(Call<void(classes::real)> c) { return !(c.argument < 3); } // KEPT: NaNs
} // namespace inside_names

namespace narrow { unsigned char level; using number = int; }
namespace wide { int level; using number = double; }
#ifdef OTHER
namespace board = wide;
#else
namespace board = narrow;
#endif
int by_namespace() { return board::level % 256; } // KEPT: it may be wider
bool by_its_type(board::number a) { return !(a < 3); } // KEPT: NaNs

#include <type_traits>
namespace far_away {
int measure(int);
#ifdef OTHER
float measure(float);
enum Mode : unsigned { Off };
#define REFERENCE &
#else
enum Mode : int { Off };
#define REFERENCE
#endif
struct Source { classes::real operator()(); };
bool by_overload(float t) { return !(measure(t) < 3); } // KEPT: NaNs
bool by_trait(std::invoke_result_t<Source> p) { return !(p < 3); } // KEPT: NaNs
bool by_enumeration(std::underlying_type_t<Mode> p) { return p > -3 && p > 5; } // KEPT: it may be unsigned
int by_reference(int a) { const int REFERENCE r = a * 1; a++; return r; } // KEPT: it may bind to a
} // namespace far_away

#define EXPORTED(type) type
void announce(int);
#ifdef OTHER
EXPORTED(void) announce(char);
#endif
void by_exported(char c) { announce(c + 4 - 4); } // KEPT: another overload

#include <functional>
bool by_common_type(std::common_type_t<long, unsigned> a) { return a > -1 && a > 5; } // KEPT: unsigned where long has 32 bits
bool by_functor(long x, unsigned u) { auto a = std::plus<>{}(x, u); return a > -1 && a > 5; } // KEPT: likewise
template <class T> bool by_bracket(T t, int b) { return !((int)t.rank >= b); } // KEPT: a template may be named rank
struct Card { int rank; };
template <class T> struct Deck {
  static constexpr Card cards[] = {{1}, {2}};
  bool low(int i, int n) { return !(cards[i].rank >= n); } // KEPT: GCC takes the array to be dependent
  bool few(int n) { return !(held >= n); } // FIXED: return held < n;
  int held;
};
auto generic_card = [](auto, Card c, int n) { return !(c.rank >= n); }; // KEPT: a template too
bool plain_card(Card c, int n) { return !(c.rank >= n); } // FIXED: return c.rank < n;

int outer;
bool by_head(int b) {
#ifdef OTHER
  for (float outer : {0.0f / 0.0f})
#endif
  { b++; return !(outer < b); } // KEPT: NaNs
}

bool wide_digit(wchar_t w) { auto x = w - L'0'; return x > -1 && x > 5; } // KEPT: x may be unsigned
enum ByWidth { Least = -1L + 0U };
bool promoted_enumeration(ByWidth e) { auto x = +e; return x > -1 && x > 5; } // KEPT: so may this one
