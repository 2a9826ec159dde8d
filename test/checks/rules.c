// The rules and procedures that no other test is about. Each is proved apart.
// RUN: %expect %s --level=all -- -std=c17

int sum_minus_or(int a, int b) { return (a + b) - (a | b); } // FIXED: return a & b;
int no_carry(int a, int b) { return (a + b) - 2 * (a & b); } // FIXED: return a ^ b;
int carry(int a, int b) { return (a ^ b) + 2 * (b & a); } // FIXED: return a + b;
int masks(int a) { return (a & 0xF0) & 0x3C; } // FIXED: return a & 0x30;
int sign(int n) { return n >> 20 >> 20; } // FIXED: return n >> 31;
unsigned low(unsigned u) { return u << 12 >> 12; } // FIXED: return u & 0xFFFFF;
int morgan(int a, int b) { return ~(~a & ~b); } // FIXED: return a | b;
int at_most(int a, int b) { return a < b || a == b; } // FIXED: return a <= b;
int factor(int p, int q) { return (p && q) || (p && !q); } // FIXED: return p != 0;
int clamp(int n) { return (n < 40 ? n : 40) < 25 ? (n < 40 ? n : 40) : 25; } // FIXED: return n < 25 ? n : 25;
int shifted(int a, int b) { return a + 5 < b + 5; } // FIXED: return a < b;
int wrapping(unsigned a, unsigned b) { return a + 5 < b + 5; } // KEPT: either sum may wrap

int plus_plus(int a) { return (a + 5) + 2; } // FIXED: return a + 7;
int plus_minus(int a) { return (a + 5) - 2; } // FIXED: return a + 3;
int minus_plus(int a) { return (a - 5) + 2; } // FIXED: return a - 3;
int minus_minus(int a) { return (a - 5) - 2; } // FIXED: return a - 7;
int from_left(int a) { return 50 - (8 + a); } // FIXED: return 42 - a;
int products(int a) { return 3 * (a * -5); } // FIXED: return a * -15;
int quotients(int a) { return a / 3 / 7; } // FIXED(fold-reassociate): return a / 21;
int too_far(int a) { return a - 2000000000 - 2000000000; } // KEPT: the sum is no int
long clock_(long t) { return t % 60 + t / 3600 * 3600 + t / 60 % 60 * 60; } // FIXED: return t;
