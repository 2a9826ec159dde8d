// Text that only some builds have can hide, overload or specialise what this build finds.
// RUN: %expect %s --level=all -- -std=c++20

namespace real { float measure(float); }
int measure(int), weigh(int), gauge(int), probe(int), get_level(int), untouched(int);
int depth, width, height;

#define DECLARE(name) float name(float);
#define GETTER(name) float get_##name(float);
#ifdef OTHER
using real::measure;
float (weigh)(float);
DECLARE(gauge)
GETTER(level);
#define MORE_OVERLOADS float probe(float);
void elsewhere(int height) { float width = untouched(height); }
#else
#define MORE_OVERLOADS
#endif
MORE_OVERLOADS;

bool by_using(float t) { return !(measure(t) < 3); } // KEPT: NaNs
bool by_parentheses(float t) { return !(weigh(t) < 3); } // KEPT: NaNs
bool by_macro(float t) { return !(gauge(t) < 3); } // KEPT: NaNs
bool by_pasting(float t) { return !(get_level(t) < 3); } // KEPT: NaNs
bool by_idle_macro(float t) { return !(probe(t) < 3); } // KEPT: NaNs
bool only_used(float t) { return !(untouched(t) < 3); } // FIXED: return untouched(t) >= 3;
bool other_scopes() { return !(width < height); } // FIXED: return width >= height;

namespace inner {
#ifdef OTHER
float depth;
#endif
bool by_namespace() { return !(depth < 3); } // KEPT: NaNs
} // namespace inner

bool by_local(int n) {
  {
#ifdef OTHER
    float n = 0.0f / 0.0f;
#endif
    return !(n < 3); // KEPT: NaNs
  }
}
bool only_printed(int n) {
#ifdef OTHER
  untouched(n);
#endif
  return !(n < 3); // FIXED: return n >= 3;
}

struct Base { int size; };
struct Hiding : Base {
#ifdef OTHER
  float size;
#endif
};
bool by_member(Hiding h) { return !(h.size < 3); } // KEPT: NaNs
bool other_class(Base b) { return !(b.size < 3); } // FIXED: return b.size >= 3;

template <class T> struct Traits { using type = int; };
#ifdef OTHER
template <> struct Traits<Base> { using type = float; };
using scalar = float;
#else
using scalar = int;
#endif
bool by_specialisation(Traits<Base>::type v) { return !(v < 3); } // KEPT: NaNs
template <class T = scalar> struct Defaulted { T value; };
bool by_default(Defaulted<> d) { return !(d.value < 3); } // KEPT: NaNs

template <int Bits> struct Sample { float value; };
template <> struct Sample<16> { int value; };
template <class T, int N> struct Row { T cells[N]; };
constexpr int Bits = 16;
bool by_number(Sample<Bits> s) { return !(s.value < 3); } // KEPT: NaNs
bool only_size(Row<int, Bits> r) { return !(r.cells[0] < 3); } // FIXED: return r.cells[0] >= 3;

int pick(long);
float pick(long long);
#include <stdint.h>
using ticks = long;
bool by_width(ticks t) { return !(pick(t) < 3); } // KEPT: a long long finds the other one

float first(int (&)[3]);
int first(int (&)[16]);
int cells[Bits];
bool by_bound() { return !(first(cells) < 3); } // KEPT: another bound finds the other one

int level, rate;
struct Meter {
  bool low();
#ifdef OTHER
  float level;
#endif
  friend bool quiet(Meter) { return !(level < 3); } // KEPT: the member is found first
};
bool Meter::low() { return !(level < 3); } // KEPT: likewise
struct Dial : Meter {
  bool idle = !(level < 3); // KEPT: and so is a base's
  bool slow() { return !(rate < 3); } // FIXED: return rate >= 3;
};

struct Pair {
#ifdef OTHER
  const int &first;
#endif
  int second;
};
int by_position(int x) { Pair p{x * 1}; x++; return p.second; } // KEPT: it may bind a reference

template <class T> struct Guided { T value; Guided(T); };
#ifdef OTHER
Guided(int) -> Guided<float>;
#endif
bool by_guide() { Guided g(1); return !(g.value < 3); } // KEPT: NaNs

#include <tuple>
struct Point { int x; };
#ifdef OTHER
template <> struct std::tuple_element<0, Point> { using type = float; };
#endif
bool by_binding(Point p) { auto [x] = p; return !(x < 3); } // KEPT: it may be a tuple

enum { Unnamed = 2 };
#ifdef OTHER
template <class T> bool operator!=(int, T) = delete;
#endif
bool by_operator(int x) { return !(x == Unnamed); } // KEPT: the other operator is deleted

bool by_spelling(int é) {
  {
#ifdef OTHER
    float \u00e9 = 0.0f / 0.0f;
#endif
    return !(é < 3); // KEPT: it is the same name
  }
}

void opens() {
#ifdef OTHER
  using namespace real;
#endif
  height = !(untouched(1.5f) < 3); // KEPT: the directive may bring in any name
}
