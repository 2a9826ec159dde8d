// Below `all`, only everyday types and plain run-time code are simplified.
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

constexpr int early(int n) { return n + 4 - 4; } // KEPT: it may run at compile time
int sized(int n) { return sizeof(n + 4 - 4); } // KEPT: the compiler inspects it
int constant(int n, int m) { const int k = n + m - m; return k; } // KEPT: a const loses an operand
int unchanged(int n) { const int k = n + 4 - 4; return k; } // FIXED: k = n;
int port(volatile int *p) { return *p + 4 - 4; } // KEPT: a volatile
int stepped(int *p) { return (*p)++ + 4 - 4; } // KEPT: a write
