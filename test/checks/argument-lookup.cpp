// An edited argument leads to the same function, however that was found.
// RUN: %expect %s --level=all -- -std=c++20

namespace net {
struct Stream {
  friend void hidden(Stream &, long);
  friend void hidden(Stream &, int &);
};
template <class> struct Box {};
void write(Stream &, int), write(Stream &, short);
void boxed(const void *, short);
void only(Stream &, long);
} // namespace net
struct Derived : net::Stream {};
template <class> struct Holder {};
void boxed(const void *, int);

void both(net::Stream &s, short v) { write(s, v + 0); } // KEPT: a short has its own overload
void base(Derived &s, short v) { write(s, v + 0); } // KEPT: found through the base
void befriended(net::Stream &s, int v) { hidden(s, v * 1); } // KEPT: an lvalue would be written
void argument(Holder<net::Stream> *h, short v) { boxed(h, v + 0); } // KEPT: found through the template argument
void single(net::Stream &s, int v) { only(s, v * 1); } // KEPT: Clang does not record what ordinary lookup found
void same_type(net::Stream &s, int v) { write(s, v + 1 + 2); } // FIXED: write(s, v + 3);

void show(int);
#ifdef COMPACT
void show(short);
#endif
void skipped(short v) { show(v + 0); } // KEPT: another build has a better match

struct Callable {
  using Short = void(short);
  using Int = void(int);
  operator Short *();
  operator Int *();
};
void surrogate(Callable c, short v) { c(v + 0); } // KEPT: it chooses the conversion

void tuned(int n) __attribute__((enable_if(n == 0, ""))), tuned(int n);
void constant(int v) { tuned(v % 2 / 2); } // KEPT: a constant enables the other one

enum { Low, High } side;
int operator+(decltype(side), int);
int unnamed() { return +side + 1; } // KEPT: it would call that operator
enum { Count = 3 };
int constants(int v) { return v * 1 + Count; } // FIXED: return v + Count;

enum { Lone } lone;
namespace elsewhere {
bool operator>=(decltype(Lone), int);
bool at_least(int n) { return !(lone < n); } // KEPT: '>=' is overloaded here
} // namespace elsewhere

namespace split { struct Tag {}; int route(Tag, int); int by_set(int &, void (*)(int)); }
int route(split::Tag, short);
int beaten(split::Tag t, short x) { return route(t, x + 4 - 4); } // KEPT: ordinary lookup has a rival
void handler(int), handler(split::Tag);
int by_set(long, void (*)(int));
int through_set(int x) { return by_set(x * 1, handler); } // KEPT: an overload of handler brings in split
struct Nested { Nested(int &); Nested(long, long); Nested(int, Nested); };
void nested(int x) { Nested n(1, x * 1); } // KEPT: x alone converts to a Nested

// An enumerator that stands alone brings its namespace to the lookup.
namespace wire {
enum { Size = 16 };
void reserve(int);
} // namespace wire
void reserve(long);
void by_enumerator() { reserve(wire::Size + 4 - 4); } // KEPT: it would call wire::reserve
