// Below `all`, only numbers that all compilers treat alike are simplified.
// RUN: %expect %s -- -std=c++17 --target=x86_64-linux-gnu

enum { A = 1 };
void show(int);

int plain(int n) { return n + 4 - 4; } // FIXED: return n;
int unnamed() { return A + 4 - 4; } // KEPT: an enumeration without a name
__int128 wide(__int128 n) { return n + 4 - 4; } // KEPT: an extension
void same(int n) { show(n + 4 - 4); } // FIXED: show(n);
void narrower(short n) { show(n + 4 - 4); } // KEPT: the argument would be a short

struct Module { static int anchor; int count; };
int field(Module m, int k) { return k + m.count - m.count; } // FIXED: return k;
int linked(Module m, int k) { return k + m.anchor - m.anchor; } // KEPT: it may link an object
