// Every place where an expression can stand, and what C++ can tell about it.
// RUN: %expect %s --level=all -- -std=c++20

int global = 2 + 3; // FIXED: global = 5;
enum { Count = 2 * 3 }; // FIXED: Count = 6 }
static_assert(sizeof(char[1 + 1]) == 2); // FIXED: char[2]
int defaulted(int n = 4 + 4); // FIXED: n = 8
struct Members {
  int field = global * 1; // FIXED: field = global;
  unsigned bits : 1 + 2; // FIXED: bits : 3;
  Members(int n) : field(n + 0) {} // FIXED: field(n)
};
auto lambda = [](int n) { return n * 1; }; // FIXED: return n;
int captured(int n) { return [m = n + 0] { return m; }(); } // FIXED: [m = n]

int aliased(int v) { const int &old = v + 0; v++; return old; } // KEPT: a copy
decltype(auto) category(int &r) { return r * 1; } // KEPT: int, not int &
auto deduced(short s) { return s + 0; } // KEPT: int, not short
auto same(int n) { auto m = n * 1; return m; } // FIXED: auto m = n;
void declared(int n) { decltype(n * 1) m = 0; (void)m; } // KEPT: an lvalue
int choice(bool c, int a, int b) { const int &r = c ? a * 1 : b; return r; } // KEPT: it would alias
auto arms(bool c, short a, short b) { return c ? a + 0 : b; } // KEPT: it would be a short
double braces(int i) { double d{i * 1.0}; return d; } // KEPT: it would narrow
void array(int n) { int a[] = {n * 1, 2}; (void)a; } // FIXED: {n, 2}

int pick(long), pick(char *), reference(int &), reference(const long &), only(int);
template <class T> int forwarded(T &&);
int null() { return pick(1 - 1); } // KEPT: 0 is also a null pointer
int not_null() { return pick(1 + 1); } // FIXED: pick(2)
int rivals(int n) { return reference(n * 1); } // KEPT: another overload
int deduction(int n) { return forwarded(n * 1); } // KEPT: int &
int single(int n) { return only(n * 1); } // FIXED: only(n)
struct Row { int &operator[](unsigned long); const int &operator[](unsigned long) const; };
int member(Row &r, int i, int n) { return r[i / n * n + i % n]; } // FIXED: return r[i];
struct Box { explicit Box(int); };
void vexing(long n) { Box b(int(n) * 1); } // KEPT: it would declare a function

struct Log { Log &operator<<(int); };
void stream(Log &log, int a, int b) { log << (a & b) * 1 << 0; } // FIXED: log << (a & b) << 0;
enum Flag { A, B };
Flag operator|(Flag, Flag);
auto flags(Flag f) { return (f + 0) | B; } // KEPT: it would call the overload
struct Handle { explicit operator bool() const; };
auto handle(Handle h) { return !!h; } // KEPT: a class

template <int N> struct Size {};
template <bool> struct Test {};
Size<2 + 3> five; // FIXED: Size<5> five;
constexpr int Big = 9;
Test<!(Big <= 3)> angle; // FIXED: Test<(Big > 3)> angle;
template <int N> void signature(Size<N + 0>); // KEPT: N would be deduced
template <int N> int stride(int i) { return i * N; } // KEPT: N is 1 only here
template <int N> int digits(int i) { return i / N * N + i % N; } // FIXED: return i;
template <class T> T dependent(T v) { return v * 1; } // KEPT: any type
template <class T> int written(int n) { return n + 0; } // FIXED: return n;
template <int... N> int pack() { return ((N * 0) + ...); } // KEPT: the pack must stay
int used(int n) { return stride<1>(n) + digits<4>(n) + dependent(n) + written<char>(n) + written<long>(n); }

bool compared() { return 3 < 4; } // FIXED: return true;
int counted(bool b) { return !!!b; } // FIXED: return !b;
int words(int a, int b) { return not (a < b); } // FIXED: return a >= b;

void temporary(int n) { { Box(n + 0); } } // KEPT: it would declare another n
struct Crate { Crate(Box); };
void parameter(int n) { Crate c(Box(n * 1)); } // KEPT: it would declare a function
Box made(int n) { return Box(n * 1); } // FIXED: return Box(n);
struct Counted { int n; Counted(const Counted &); };
auto copies(Counted c, int a) { return [=] { return a + c.n - c.n; }; } // KEPT: c would not be copied
auto plain(int i, int n) { return [=] { return i / n * n + i % n; }; } // KEPT: without n, a call may become a constant
template <class T> constexpr bool sized = requires { sizeof(T) >= 0; }; // KEPT: T must be complete
template <class T> struct Never { static constexpr bool No = sizeof(T) < 0; static_assert(No); }; // KEPT: it must depend on T
int attribute(int *v) { return v[0 + [] { return 1; }()]; } // FIXED: v[([] { return 1; }())]

struct Source { Source(int); int operator()(); };
int vexing(int s) { int y(Source(s)() * 1); return y; } // KEPT: it would declare a function
union Overlap { int narrow; long long wide; };
void widen(Overlap &o) { o.wide = o.narrow + 0; } // KEPT: a direct copy between the two is undefined
double fused_in_braces(double a, double b, double c) { return double{a * b * 1} + c; } // KEPT: the product would fuse
struct Bits { unsigned low : 3; };
long real_part(Bits s) { return __real__ s.low * 1u - 5; } // KEPT: GCC would promote it to int

// Without its operator, each of these would declare a function.
struct Guard { Guard(int); int operator()(int); Guard(); };
int doubled(long);
void vexing_within(long x) {
  Guard(doubled(int(x) * 1)); // KEPT: doubled would take an int named x
  Guard a(Guard()(int(x) * 1)); // KEPT: a would be a function
  Guard b(int(doubled(long(x * 1)))); // KEPT: so would b
  doubled(int(x) * 1); // FIXED: doubled(int(x));
}

void entry();
bool below(unsigned long long p) { return !((unsigned long long)entry >= p); } // KEPT: 'entry <' opens a list

template <class T> struct Hooked { friend int hook() { return 4; } int size; };
int only_use(Hooked<int> *p, int k) { return k + p->size - p->size; } // KEPT: it instantiates the class
int by_value(Hooked<int> v, int k) { return k + v.size - v.size; } // FIXED: return k;

template <class A> void late(long a, A c) {
  const unsigned char t = c & 3;
  (void)Box(a + t - t == 3); // KEPT: without t, the constructor is picked early
}

struct ParsedLate {
  int first = !(global >= 3) ? 1 : 2, second{}; // KEPT: GCC would take the '<' for a bracket
  void take(bool x = !(global >= 3), ...); // KEPT: here too
};
typedef int Lanes __attribute__((ext_vector_type(4)));
void through_pointer(void (*fill)(Lanes), bool b) { fill(b * 1); } // KEPT: a bool fills lanes with -1

extern volatile int status_port;
template <class T> int polled() { return [] { return status_port * 1; }(); } // KEPT: the read must show
template <class T> int uncaptured() { const int a = 1; return [] { return a + 4 - 4; }(); } // KEPT: a bare name needs a capture

bool suffix(char c, bool d) { return !(c=='a')and d; } // FIXED: c!='a' and d
struct Converts { operator int(); };
int *as_cast(int *p, int y) { return p + ( int(Converts()) + 4 - 4 ) - y; } // KEPT: the parentheses would be a cast

int pitch(int module) {
  return
      module * 1; // KEPT: in C++20, a line `module;` is a directive
}

struct Grams { Grams(int); };
struct Parcel { Parcel(Grams); };
struct Pallet { Pallet(Parcel); };
int weight();
void converted() { Pallet p(Parcel(weight() + 0)); } // KEPT: it would declare a function
void converted_alone() { Parcel(weight() + 0); } // KEPT: likewise
Parcel converted_result() { return Parcel(weight() + 0); } // FIXED: return Parcel(weight());
