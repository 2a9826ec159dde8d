// C++26 forbids arithmetic between an enumeration and a floating value.
// RUN: %expect %s --level=all -- -std=c++2c

enum { Idle } state = Idle;
double scaled(double d) { return d * (state + 4 - 4); } // KEPT: the sum makes it an int
double plain(double d, int n) { return d * (n + 4 - 4); } // FIXED: return d * n;
