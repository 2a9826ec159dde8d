// Below `all`, an operand's type must show how another target may change it.
// RUN: %expect %s -- -std=c++17

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <vector>

typedef unsigned count_t;
typedef std::time_t stamp_t;
enum Colour : int { Red, Green };
template <typename T> struct Box { T held; int count; };
struct Row { const std::uint16_t *cells; };
count_t next();

long keyword(long n) { return n + 4 - 4; } // FIXED: return n;
count_t own(count_t n) { return n + 4 - 4; } // FIXED: return n;
std::size_t size(std::size_t n) { return n + 4 - 4; } // FIXED: return n;
int cell(const Row &r) { return r.cells[2] + 4 - 4; } // FIXED: return r.cells[2];
count_t called() { return next() + 4 - 4; } // FIXED: return next();
std::size_t length(std::vector<int> &v) { return v.size() + 4 - 4; } // FIXED: return v.size();
int beside(Box<long> b) { return b.count + 4 - 4; } // FIXED: return b.count;

long library(std::time_t t) { return t + 4 - 4; } // KEPT: the library picks its sign
long behind(stamp_t *t) { return *t + 4 - 4; } // KEPT: the typedef leads to the same
long converted(long t) { return (stamp_t)t + 4 - 4; } // KEPT: so does the cast
long wide(wchar_t c) { return c + 4 - 4; } // KEPT: the target picks its sign
long held(Box<long> b) { return b.held + 4 - 4; } // KEPT: a template gives the type
int element(std::vector<int> &v) { return v[0] + 4 - 4; } // KEPT: the same
int limit(int n) { return INT8_MAX + n + 4 - 4; } // KEPT: a macro of the library
int enumerated(Colour c) { return c + 4 - 4; } // KEPT: an enumeration

// Whether two values are equal means the same for every type.
bool unequal(std::time_t a, std::time_t b) { return !(a == b); } // FIXED: return a != b;
