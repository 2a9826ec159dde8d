// A named constant or the width of a type can select another type from afar.
// RUN: %expect %s --level=all -- -std=c++26 --target=x86_64-linux-gnu

#define MODE 0
typedef decltype(sizeof 0) size_t;
template <int> struct Tag {};
Tag<MODE> tag;

struct Base { int get(Tag<0>); int at(unsigned long); int operator*(Tag<0>); };
struct Derived : Base { using Base::get, Base::at; double get(Tag<1>); double at(unsigned); } object;
double operator*(Base, Tag<1>);
bool by_base(int b) { return !(object.get(tag) < b); } // KEPT: NaNs
bool by_width(size_t n, int b) { return !(object.at(n) < b); } // KEPT: NaNs
bool by_operator(Base &o, int b) { return !(o * tag < b); } // KEPT: NaNs
bool by_literal(int b) { return !(object.get(Tag<0>()) < b); } // FIXED: return object.get(Tag<0>()) >= b;

namespace one { int read(Tag<0>); }
namespace two { double read(Tag<1>); }
using one::read, two::read;
bool by_namespace(int b) { return !(read(tag) < b); } // KEPT: NaNs

template <int> struct Outer { struct Inner { int v; } *inner; };
template <> struct Outer<1>::Inner { double v; };
bool by_member(Outer<MODE> &o, int b) { return !(o.inner->v < b); } // KEPT: NaNs

template <int> struct Holder { template <class> struct Cell { int v; }; Cell<char> *cell; };
template <> template <class> struct Holder<1>::Cell { double v; };
bool by_member_template(Holder<MODE> &h, int b) { return !(h.cell->v < b); } // KEPT: NaNs

template <int> struct Plain { struct Inner { int v; } *inner; };
bool unspecialised(Plain<MODE> &p, int b) { return !(p.inner->v < b); } // FIXED: return p.inner->v >= b;

template <int Index, class... Types> struct Indexed { Types...[Index] v; };
bool by_pack(Indexed<MODE, int, double> &s, int b) { return !(s.v < b); } // KEPT: NaNs

enum Status {
  Ok,
#ifdef SIGNED_ERRORS
  Failed = -1
#endif
};
enum Level { Low = MODE };
template <class E> __underlying_type(E) underlying(E);
int by_enumerator(Status s) { return (underlying(s) + 4) % 4; } // KEPT: it may be negative
bool by_builtin(__underlying_type(Status) u) { return u != 0 && u > 0; } // KEPT: it may be negative
bool by_value(__underlying_type(Level) u) { return u != 0 && u > 0; } // KEPT: it may be negative

#ifdef SMOOTH
constexpr double Initial = 0;
#else
constexpr int Initial = 0;
#endif
template <auto Value> struct Boxed { decltype(Value) v; };
bool by_argument(Boxed<Initial> &c, int b) { return !(c.v < b); } // KEPT: NaNs
bool by_fixed_argument(Boxed<0> &c, int b) { return !(c.v < b); } // FIXED: return c.v >= b;

template <int N> struct Buffer {
  operator int *() requires(N == 0);
  operator double *() requires(N == 1);
};
bool by_conversion(Buffer<MODE> &t, int b) { return !(t[0] < b); } // KEPT: NaNs

enum Flags {
  Ready,
#ifdef WIDE_FLAGS
  Top = 0x80000000u
#endif
};
enum Fixed { Only };
long by_promotion(Flags f) { return (f - 1) * 4 / 2; } // KEPT: it may be unsigned
long by_open_value(Level l) { return (l - 1) * 4 / 2; } // KEPT: it may be unsigned
long plain_promotion(Fixed f) { return (f - 1) * 4 / 2; } // FIXED: return (f - 1) * 2;
