// RUN: %expect %s --level=all -- -std=c++98

int pick(...), pick(const char *);
int null(int x) { return pick(x != x); } // WARNS: compared with itself
int not_null(int x) { return pick(x == x); } // FIXED: pick(true)
struct Guard { ~Guard(); int n; };
int lifetime() { const int &r = Guard().n + 0; return r; } // KEPT: the guard would live on
