// A literal with a z is as wide as size_t, which no other suffix can say.
// RUN: %expect %s --level=all -- -std=c++23
// RUN: %expect %s --level=generated -- -std=c++23

auto deduced() { return 2uz + 3uz; } // KEPT: 5UL is no size_t on ARM
auto with_sign() { return 2Z + 3Z; } // KEPT: nor is 5L its signed kin
unsigned long long widened(unsigned n) { return n + 5zu - 4zu; } // KEPT: n + 1UL wraps on Windows
unsigned long long stored(unsigned n) { auto t1 = n + 5uz; return t1 - 4uz; } // KEPT: so it would here
unsigned long long plain(unsigned n) { return n + 5ULL - 4ULL; } // FIXED: return n + 1ULL;
