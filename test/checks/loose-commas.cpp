// With -O2, glibc's htonl is a macro, which takes any loose comma for the end of its argument.
// RUN: %expect %s -- -std=c++17
// RUN: cp %s %t.cpp && clang-fold --fix --level=generated --exit-zero %t.cpp -- -std=c++17
// RUN: clang -fsyntax-only -std=c++17 -O2 %t.cpp

#include <arpa/inet.h>
template <int Low, int High> int bits(int v);
template <int Low, int High> constexpr int Mask = High - Low;
template <class A, class B> struct Second { using Type = B; };
int both(int, int);

unsigned negated(int v, int w) { return htonl(!(bits<1, 3>(v) == w)); } // KEPT: the comma would be loose
unsigned in_braces(int i, int w) { return htonl(!((int[]){1, 2}[i] == w)); } // KEPT: so would this
unsigned in_call(int v, int w) { return htonl(!(both(v, v) == w)); } // FIXED: htonl(both(v, v) != w)
bool outside(int v, int w) { return !(bits<1, 3>(v) == w); } // FIXED: return bits<1, 3>(v) != w;

unsigned grouped(int v, int w) { return htonl((w + (bits<1, 3>(v)))); }
unsigned cast(long v) { return htonl((static_cast<Second<char, short>::Type>(v))); }
unsigned moved(int v) {
  int t1 = v + Mask<1, 3>;
  return htonl(t1);
}
