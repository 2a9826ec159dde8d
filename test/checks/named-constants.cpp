// A constant folds only if it has one value wherever and whenever it is evaluated.
// RUN: %expect %s --level=all --assume=named-constants -- -std=c++20

constexpr int one() { return 1; }
constexpr int phase() { return __builtin_is_constant_evaluated() ? 1 : 2; } // KEPT: both arms are used
constexpr int line(int l = __builtin_LINE()) { return l; }

int fixed = one() * 7; // FIXED: fixed = 7;
constexpr int early = phase() * 7; // KEPT: 7 here, 14 at run time
int caller(int l = line() + 1); // KEPT: the line of each call
bool throws = noexcept(one()); // KEPT: a literal would not throw
int unique = __COUNTER__ + 1; // KEPT: later uses would change
