// An lvalue, a narrower type or a literal zero may select another function.
// RUN: %expect %s --level=all -- -std=c++20

#include <initializer_list>

struct Number { Number(int); Number(int, int); };
struct Alias { Alias(int &); };
int take(Number), take(int &), either(Number), either(Alias);
int converted(int n) { return take(n + 0); } // KEPT: take(int &)
int braced(int n) { return either({n + 0}); } // KEPT: it would be ambiguous
int named(int n) { return take(Number(n + 0)); } // FIXED: take(Number(n))
Number returned(int n) { return {n + 0, 1}; } // FIXED: {n, 1}
void declared(int n) { Number m = n + 0; } // FIXED: m = n;

struct List { List(int, int); List(std::initializer_list<Alias>); };
void listed(int n) { List l{n, n + 0}; } // KEPT: a list of aliases

template <class T> struct Box { Box(int); };
template <class T> Box(T &&) -> Box<T>;
auto guided(int n) { Box b(n + 0); return b; } // KEPT: Box<int &>

enum Unit { Metre };
struct Length { operator int() const; };
struct Table { operator int *() const; template <class T> int operator[](T &) const; };
template <class T> int operator+(Unit, T) requires(sizeof(T) == 1);
template <class T> int operator*(Length, T &);
int beside_enumeration(Unit u, char c) { return u + (c + 0); } // KEPT: the template takes a char
int beside_class(Length l, int n) { return l * (n + 0); } // KEPT: and this one an lvalue
int subscript(Table t, int n) { return t[n + 0]; } // KEPT: as does this
int same_kind(Length l, int n) { return l * (n + 1 + 2); } // FIXED: l * (n + 3)

struct Base { Base(long); int get(long), get(short); int operator()(long); };
struct Derived : Base {
  using Base::Base, Base::get, Base::operator();
  Derived(int &);
  int get(int &), get(char *), operator()(int &);
};
Derived inherited(int n) { return Derived(n + 0); } // KEPT: Derived(int &)
int brought_in(Derived d, long n) { return d.get(n + 0); } // KEPT: not all overloads are the base's
int called(Derived d, int n) { return d(n + 0); } // KEPT: operator()(int &)
int own(Base b, long n) { return b.get(n + 0); } // FIXED: b.get(n)

struct Callable { using Target = int (*)(int &); operator Target(); int operator()(long); };
int surrogate(Callable c, int n) { return c(n + 0); } // KEPT: it would call the pointer

int or_pointer(...), or_pointer(char *);
int value_initialised() { return or_pointer(- -int{}); } // KEPT: GCC takes int{} for a null pointer

// A placement argument is converted to whatever the chosen operator takes.
struct Pool { Pool(int); };
void *operator new(decltype(sizeof 0), Pool);
void *operator new(decltype(sizeof 0), int &);
int *placed(int x) { return new (x * 1) int; } // KEPT: x would bind the reference
Pool *made(int x) { return new Pool(x * 1); } // FIXED: new Pool(x);

// For MSVC and in C++98, any constant of value 0 is a null pointer.
struct Port { void put(long); void put(const char *); };
const int first_slot = 0;
void to_constant(Port p, int x) { p.put(x + first_slot - x); } // KEPT: it would match both
void to_variable(Port p, int x, int y) { p.put(x + y - x); } // FIXED: p.put(y);
