// The context cannot tell a replacement from the original.
// RUN: %expect %s --level=all -- -std=c17

int printf(const char *, ...);
void take(long);

long long widens(int a, int b) { return a + 0LL + b; } // KEPT: the sum is 64 bits wide
double converts(int a, int b) { return 1.0 * a / b; } // KEPT: a floating division
long long returned(int a) { return a + 0LL; } // FIXED: return a;
long wraps(int a) { return a + 0u; } // KEPT: -1 becomes 4294967295
unsigned long long suffix(unsigned n) { return n * 2ULL * 4; } // FIXED: return n * 8ULL;
long long moved(int a) { return a * 1LL * 2; } // FIXED: return a * 2LL;
long plain(long a) { return a + 1 + 2; } // FIXED: return a + 3;
void variadic(int a) { printf("%lld", a + 0LL); } // KEPT: another type
void promoted(char c) { printf("%d", c + 0); } // FIXED: printf("%d", c);
void prototyped(int a) { take(a + 0L); } // FIXED: take(a);
int size(char c) { return sizeof(c + 0); } // KEPT: it promotes
int generic(short s) { return _Generic(s + 0, int: 1, default: 0); } // KEPT: it promotes
void qualified(const int c) { __typeof__(c + 0) v = 1; v++; } // KEPT: it drops the const
void vla(int n) { int a[n - n + 4]; take(sizeof a); } // WARNS(fold-erased-operand): both operands
int fixed_size[2 + 3]; // FIXED: fixed_size[5];
int known(int n) { return __builtin_constant_p(n % 4 / 4); } // KEPT: it would become 1
long twice(int a, long c) { return a * 1U - a * 1U / c * c + 0; } // FIXED: return a * 1U - a * 1U / c * c; }
int is_bool(_Bool b) { return sizeof(!!b); } // KEPT: an int
double truncated(long i) { return i * 1.0f; } // KEPT: it rounds to float on the way
int *by_float(int *p, int i) { return p + (int)(i * 1.0f); } // KEPT: it rounds
__int128 wide(__int128 x) { return x + 1 + 2; } // FIXED: return x + 3;
__int128 cast(void) { return (__int128)2 * 3; } // FIXED: return (__int128)6;
unsigned _BitInt(7) odd(unsigned _BitInt(7) x) { return x + x - x; } // FIXED: return x;

typedef unsigned word;
word other_width(int c) { return c + 5U - 5U; } // KEPT: a wider word would extend the sign
int base(float y) { return sizeof(__builtin_pow(y * 1.0, 1)); } // FIXED: return sizeof(y * 1.0);

struct fields { unsigned three : 3; };
int stepped(struct fields s) { return s.three++ + 0u > -1; } // KEPT: GCC promotes it to int
int in_block(struct fields s) { return ({ s.three; }) + 0u > -1; } // KEPT: likewise
int operand(long y) { return sizeof +(int)y; } // FIXED: sizeof ((int)y);
int null(int *p) { return sizeof(*(1 ? (void *)(long)(1.0 + -1.0) : p)); } // KEPT: it would become a null pointer constant
typedef int aligned __attribute__((aligned(64)));
int alignment(int y) { return __alignof__((aligned)y * 1); } // KEPT: 4, not 64
int after_comma(struct fields s) { return (0, s.three++) + 0u > -1; } // KEPT: GCC promotes it to int
