// RUN: %expect %s --level=all -- -std=c++98

int pick(...), pick(const char *);
int null(int x) { return pick(x != x); } // WARNS: compared with itself
int not_null(int x) { return pick(x == x); } // FIXED: pick(true)
struct Guard { ~Guard(); int n; };
int lifetime() { const int &r = Guard().n + 0; return r; } // KEPT: the guard would live on
bool above_least(long x) { return x > -2147483648 && x > -5; } // KEPT: unsigned where long has 32 bits
long shifted(long x) { return x + 3000000000 - 3000000000; } // KEPT: so is this one
