// Another build may overload a built-in operator inside an operand.
// RUN: %expect %s --level=all -- -std=c++20
// RUN: clang-fold --exit-zero --level=generated --diff %s -- -std=c++20 | grep '^+' | not grep 'KEP[T]'

enum Flags { A = 1, B = 2 };
struct Handle {
  int v;
#ifdef PROXY
  struct Proxy { float v; } *operator&();
#endif
};
#ifdef PROXY
unsigned operator&(Flags, Flags);
#endif

bool sign(Flags a, Flags b) { return (a & b) > -3 && (a & b) > 0; } // KEPT: it may be unsigned
bool twice(Flags a, Flags b) { return (a & b) > 3 && (a & b) > 5; } // KEPT: it may be a call
int direct(Flags a, int n) { return n + a * 1; } // KEPT: the product may be one too
double address(Handle h) { return (&h)->v + 4 - 4; } // KEPT: it may lead to a float
double member(Handle h) { return h.v + 4 - 4; } // FIXED: return h.v;
bool numbers(int a, int b) { return (a & b) > -3 && (a & b) > 0; } // FIXED: return (a & b) > 0;
