// RUN: %expect %s --level=all -- -std=c++17

unsigned hex = 0xF0u | 0x0Fu; // FIXED: = 0xFFu;
int lower = 0xa0 + 0xb; // FIXED: = 0xab;
int padded = 0x00F0 & 0x0030; // FIXED: = 0x0030;
int octal = 0600 | 044; // FIXED: = 0644;
int binary = 0b1000 | 0b1; // FIXED: = 0b1001;
long separated = 1'000L * 1'000; // FIXED: = 1'000'000L;
unsigned long upper = 2UL * 3; // FIXED: = 6UL;
unsigned long long small = 2ull * 3; // FIXED: = 6ull;
long wide = 3000000000 - 2999999999; // FIXED: = 1L;
int negative = 2 - 7; // FIXED: = -5;
int least = -2147483647 - 1; // KEPT: -2147483648 is a long
unsigned ones = ~0u; // KEPT: already one literal
double shortest = 0.1 + 0.2; // FIXED: = 0.30000000000000004;
float single = 0.5f * 3; // FIXED: = 1.5f;
long double extended = 1.5L + 1; // FIXED: = 2.5L;
double large = 1e20 * 10; // FIXED: = 1e21;
double tiny = 1e-9 / 2; // FIXED: = 5e-10;
double hexadecimal = 0x1p-3 * 2; // FIXED: = 0x1p-2;
double zero = -1.0 * 0.0; // FIXED: = -0.0;
double infinite = 1e308 * 10.0; // KEPT: no literal
int truncated = static_cast<int>(7.9) * 2; // FIXED: = 14;
int undefined = (int)1e30; // KEPT: out of range
char narrow = (char)(60 + 5); // FIXED: = (char)65;
