// What newer C++ can tell about an expression.
// RUN: %expect %s --level=all -- -std=c++23

#include <compare>

typedef unsigned char byte;
template <class T> struct Box { T value; T get(); };
int member(Box<byte> b) { return b.value % 256; } // KEPT: byte may be wider
int result(Box<byte> b) { return b.get() % 256; } // KEPT: likewise
int plain(Box<int> b) { return b.value * 1; } // FIXED: return b.value;
unsigned deduced(byte b) { auto n = b + 0u; return n >> 16 >> 16; } // KEPT: so may the sum
auto copied(short s) { return auto(s + 0); } // KEPT: an int

struct Fields { unsigned three : 3; };
bool bound(Fields f, int i) { auto [a] = f; return a + 0u > i; } // KEPT: a is promoted to int

#define OFF 0
int pick(...), pick(const char *), width(int), width(short);
int macro() { return pick(OFF + 0); } // KEPT: OFF is a null pointer
int address(short s) { return (&width)(s + 0); } // KEPT: width(short)
auto ordered(bool b, int i) { return (b + 0) <=> i; } // KEPT: a bool compares only with a bool
float bits(short s) { return __builtin_bit_cast(float, s + 0); } // KEPT: the sizes must agree
long same(int i) { return reinterpret_cast<long>(i + 0L); } // KEPT: it converts nothing
// A negative size throws, but does not compile if it is a constant.
int *sized(unsigned n) { return new int[(int)(n % 4 / 4) - 1]; } // WARNS(fold-erased-operand): is 0
template <class T> void constrained(T) requires (sizeof(int) > 2) && true; // KEPT: a constraint

struct Log { Log(); int n; };
thread_local Log mine;
int enrol();
template <class T> struct Entry { static inline int id = enrol(); };
int first_use(int x) { return x + mine.n - mine.n; } // KEPT: the constructor would not run
int instantiates(int x) { return x + Entry<int>::id - Entry<int>::id; } // KEPT: nor would enrol()

[[noreturn]] void die(int);
template <class T> int overloaded(T t, unsigned n) { if (n < 8 && t) return n % 8; return 0; } // KEPT: && may be the user's
template <int... I> int empty_pack(unsigned n) { if (n > 7) (die(I), ...); return n % 8; } // KEPT: there may be no call
int unevaluated(unsigned n, bool &b) { if (n > 7) b = noexcept(die(1)); return n % 8; } // KEPT: there is none

template <int N> unsigned mask() { switch (N) { case 32: return ~0u; default: return (1u << N) - 1; } } // KEPT: not for 32
unsigned all_ones = mask<32>();
bool asked = noexcept(1 << 40); // KEPT: not evaluated

#define SMALL unsigned char
struct Pair { SMALL first, second; };
int unpacked(Pair p) { auto [a, b] = p; return a % 256; } // KEPT: the type is a macro
thread_local int counter;
int nothing_to_run() { return counter - counter; } // KEPT: another build may initialise it on first use
struct Base { Base(int); };
struct Derived : Base { Derived(int n) : Base(n * 1) {} }; // FIXED: Base(n) {}
