// RUN: %expect %s --level=bugs -- -std=c17

int power(void) { return 2 ^ 16; } // WARNS(fold-suspicious-constant): 2 ^ 16 is 18, not 65536
int mask(void) { return 0x2 ^ 16; } // KEPT: bits
long long overflow(void) { return 8 * 1024 * 1024 * 1024; } // WARNS: needs the value 8589934592
unsigned long long wrap(void) { return 4096u * 1024u * 1024u; } // WARNS: is 0, not 4294967296
unsigned hash(void) { return 4096u * 1024u * 1025u; } // KEPT: it stays 32 bits wide
int sign_bit(void) { return 1 << 31; } // KEPT: a mask
int far(void) { return 1 << 40; } // WARNS: the count is 40
#define NONE 0
int by_zero(int x) { return x / NONE; } // WARNS: division by zero
int guarded(int x) { return NONE ? x / NONE : 0; } // KEPT: not evaluated
int unchosen(void) { return _Generic(1, int: 1, long: 1 << 40); } // KEPT: not this build's choice
int unchosen_builtin(int one) { return __builtin_choose_expr(1, one, 1 << 40); } // KEPT: likewise
int unreached(void) { return 1 ?: 1 / 0; } // KEPT: never evaluated
