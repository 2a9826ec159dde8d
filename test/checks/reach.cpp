// Small functions, pointer offsets, enumerations and structs of numbers.
// RUN: %expect %s --level=all -- -std=c++17
#include <algorithm>

inline int floorDiv(int a, int b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
template <class T> inline T least(const T &a, const T &b) { return a < b ? a : b; }
inline int misnamedMin(int a, int b) { return a < b ? b : a; }
int elsewhere(int a, int b);

void helpers(int *out, int n) {
  for (int k = 0; k < 4; ++k) {
    out[0] = floorDiv(k, 3); // FIXED: out[0] = k / 3;
    out[1] = floorDiv(n, 3); // KEPT: n may be negative
    out[2] = least(k * 8, 40); // FIXED: out[2] = k * 8;
    out[3] = misnamedMin(k, 40); // FIXED: out[3] = 40;
    out[4] = least(n, 40); // KEPT: the call is shorter than its body
    out[5] = elsewhere(k, 40); // KEPT: no body
    out[6] = std::clamp(k, 0, 9); // FIXED: out[6] = k;
    out[7] = least(elsewhere(k, 1), k) * k; // KEPT: an argument has effects
  }
}
int most() { return std::max(5, 6); } // FIXED(fold-constant): return 6;
int address(int (*read)(const int *)) { return read(&std::min(5, 6)); } // KEPT: an lvalue

int *offsets(int *p, int i) { return p + (i + 2) - 2; } // FIXED: return p + i;
int *wraps(int *p, unsigned i) { return p + (i + 2) - 2; } // KEPT: the sum may wrap
int zero(int **p) { return (*p + 0)[1]; } // FIXED: return (*p)[1];
int table[4];
auto decays = sizeof(table + 0); // KEPT: an array has another size

enum Plain { Off, On };
enum Flags { None, Some };
int operator+(int, Flags);
int plain(Plain s, int n) { return n + s * 1; } // FIXED: return n + s;
int overloaded(Flags s, int n) { return n + s * 1; } // KEPT: another operator

struct Pair { float x, y; };
inline Pair splat(float s) { Pair r; r.x = s; r.y = s; return r; }
inline Pair operator*(Pair a, Pair b) { return {a.x * b.x, a.y * b.y}; }
inline Pair operator+(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }
inline Pair operator/(Pair a, Pair b) { return {a.y / b.x, a.x / b.y}; }
void change(Pair &&);
Pair scaled(Pair a) { return a * splat(1.0f); } // FIXED(fold-identity): return a;
Pair shifted(Pair a) { return a + splat(0.0f); } // KEPT: the sign of zero
Pair swapped(Pair a) { return a / splat(1.0f); } // KEPT: the fields change places
void temporary(Pair a) { change(a * splat(1.0f)); } // KEPT: not an lvalue
