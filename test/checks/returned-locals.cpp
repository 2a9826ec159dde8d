// GCC builds a local that is returned in memory in the caller's place for the
// result, where a destructor can still change it.
// RUN: %expect %s --level=all -- -std=c++17 --target=x86_64-linux-gnu
// RUN: cp %s %t.cpp && clang-fold --fix --exit-zero --level=generated %t.cpp -- -std=c++17 --target=x86_64-linux-gnu
// RUN: grep -c '^L.*return v \* 1;\|^long.*return v \* 1;' %t.cpp | grep -x 2

typedef int Lanes __attribute__((vector_size(32)));
template <class T> struct Guard { T &value; ~Guard(); };

Lanes vector(int i) { Lanes v = {i}; Guard<Lanes> g{v}; return v * 1; } // KEPT: the product is a copy
long double wide(int i) { long double v = i; Guard<long double> g{v}; return v * 1; } // KEPT: so is this, on Windows
int narrow(int i) { int v = i; Guard<int> g{v}; return v * 1; } // FIXED: return v;
Lanes parameter(Lanes v) { return v * 1; } // FIXED: return v;
