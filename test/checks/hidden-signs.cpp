// The target decides the sign or the width of an operand whose operators the
// engine does not see.
// RUN: %expect %s --level=all -- -std=c++20 --target=x86_64-linux-gnu

#include <chrono>
#include <climits>
#include <cstdint>
#include <sys/param.h>
#include <type_traits>

#define DIGIT(c) ((c) - '0')
#define NEXT(n) ((n) + 1)
typedef short tick;
template <class T> using WithUnsigned = std::common_type_t<T, unsigned>;
template <class A = long, class B = unsigned> using Common = std::common_type_t<A, B>;

long long library_macro(long l, unsigned u) { return MAX(l, u) * 2 / 2; } // KEPT: unsigned where long has 32 bits
bool library_test(long long n, unsigned long cap) { return MIN(n, cap) > -3 && MIN(n, cap) > 5; } // KEPT: signed there
int one_sign(int a, int b) { return MAX(a, b) * 2 / 2; } // FIXED: return MAX(a, b);
unsigned long limit(unsigned long n) { return n + ULONG_MAX - ULONG_MAX; } // FIXED: return n;
#define LAST WCHAR_MAX
long long widest(int n) { return n + WCHAR_MAX - WCHAR_MAX; } // KEPT: unsigned on ARM
long long renamed(int n) { return n + LAST - LAST; } // KEPT: likewise
bool fast(int n) { return n + UINT_FAST8_MAX < 5 + UINT_FAST8_MAX; } // KEPT: likewise
long long either_sign(int n) { return (n + WCHAR_MAX) * 1; } // FIXED: return n + WCHAR_MAX;
int wide(wchar_t w) { return DIGIT(w) * 2 / 2; } // KEPT: unsigned on ARM
int narrow(char c) { return DIGIT(c) * 2 / 2; } // FIXED: return DIGIT(c);
int promoted(tick t) { return (int)NEXT(t) * 1LL == NEXT(t); } // KEPT: a wider tick would not fit
long long comma(long l, unsigned u) { return ((void)0, l - u) * 2 / 2; } // KEPT: unsigned where long has 32 bits
long long by_alias(WithUnsigned<long> x) { return x * 2 / 2; } // KEPT: likewise
long long by_defaults(Common<> x) { return x * 2 / 2; } // KEPT: likewise
int fixed_common(std::common_type_t<short, int> x) { return x * 2 / 2; } // FIXED: return x;
int common_wide(std::common_type_t<wchar_t, int> x) { return x * 2 / 2; } // KEPT: unsigned on ARM
int predefined(__WCHAR_TYPE__ x) { return x * 2 / 2; } // KEPT: likewise
long long in_library(std::chrono::duration<long> a, std::chrono::duration<unsigned> b) {
  return (a + b).count() * 2 / 2; // KEPT: the library takes the common type
}
bool ticks(clock_t c) { return c > -3 && c > 5; } // KEPT: unsigned in newlib
bool offset(ssize_t n) { return n > -3 && n > 5; } // FIXED: return n > 5;
long long both_at_once(wchar_t e, long x) { return x / e * e + x % e; } // KEPT: on ARM it is all unsigned
template <class T> struct Box { T v; };
bool boxed(Box<clockid_t> c) { return c.v > -3 && c.v > 5; } // KEPT: unsigned in newlib

enum Flags { Low = 2, Top = 1L << 31 };
enum Small { One = 1, Many = 1 << 30 };
// Where long has 32 bits, Low is promoted to a signed type.
bool by_long_flag(int a) { return (a - Low) * 1u < 5; } // FIXED: return a - Low < 5u;
int by_int_flag(int a) { return (a - One) * 2 / 2; } // FIXED: return a - One;
