// A macro whose name is pasted together may declare a rival in another build.
// RUN: %expect %s --level=all -- -std=c++17

#define EXTRA(part) EXTRA_##part
#ifdef WIDE
#define EXTRA_member unsigned count;
#define EXTRA_overload unsigned scaled(int);
#else
#define EXTRA_member
#define EXTRA_overload
#endif
struct Base { int count; };
struct Derived : Base { EXTRA(member) };
int scaled(long);
int unrelated(long);
EXTRA(overload);
int by_member(Derived &d) { return d.count * 4 / 4; } // KEPT: it may wrap
int by_overload(int x) { return scaled(x) * 4 / 4; } // KEPT: it may wrap
int by_other(int x) { return unrelated(x) * 4 / 4; } // FIXED: return unrelated(x);
