// The qualifier of a definition decides what the names in its body mean.
// RUN: %expect %s --level=all -- -std=c++20

template <class U> struct Box { U v; double chosen(); double plain(); bool nested(); };
struct Whole { typedef int T; double f(T); struct Inner; };
struct Real { typedef float T; double f(T); struct Inner; };
#ifdef SMOOTH
typedef float number;
typedef Real Picked;
#else
typedef int number;
typedef Whole Picked;
#endif

template <> double Box<number>::chosen() { double k = v + 4 - 4; return k; } // KEPT: a float rounds
template <> double Box<int>::plain() { double k = v + 4 - 4; return k; } // FIXED: double k = v;
template <> bool Box<number>::nested() {
  auto test = [this] { int r = !(v < 1); return r; }; // KEPT: NaNs
  return test();
}
double Picked::f(T y) { double k = y + 4 - 4; return k; } // KEPT: a float rounds
struct Picked::Inner {
  T member;
  T f(T y) { return y + 4 - 4; } // KEPT: likewise
};
double from_outside(Whole::Inner i) { return i.member + 4 - 4; } // KEPT: likewise

template <int N> struct Ring { int head; int next(int); };
typedef int count;
template <int N> int Ring<N>::next(int n) { count k = n; int r = k + 4 - 4; return r; } // FIXED: int r = k;

namespace smooth { typedef float count; }
#ifndef SPACE
#define SPACE coarse
#endif
namespace SPACE {
double in_space(count y) { return y + 4 - 4; } // KEPT: the macro may name the other namespace
}
