// Where int has 16 bits, char32_t is not promoted to it.
// RUN: %expect %s --level=all -- -std=c++17 --target=avr

bool less() { return (char32_t)65536 < (char32_t)31; } // KEPT: as an int it would be 0
int sum() { return 200 * 100 + 1; } // FIXED: return 20001;
