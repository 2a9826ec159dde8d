// Beside an extension's number, compilers do not promote an enumeration or a bool.
// RUN: %expect %s --level=all -- -std=c++17 --target=x86_64-linux-gnu

enum { A = 1 };
typedef int Lanes __attribute__((vector_size(16)));

Lanes by_int(Lanes v, int n) { return v << (n + 4 - 4); } // FIXED: return v << n;
Lanes by_enumerator(Lanes v) { return v << (A + 4 - 4); } // KEPT: GCC rejects v << A
Lanes by_bool(Lanes v, bool b) { return v << (b + 4 - 4); } // KEPT: and v << b
double real(double v) { return v + (A + 4 - 4); } // FIXED: return v + A;
_Complex double complex(_Complex double v) { return v + (A + 4 - 4); } // KEPT: v + A is ambiguous
bool half(_Float16 v) { return v < (A + 4 - 4); } // KEPT: so is v < A
void updated(_Complex double &v) { v *= A + 4 - 4; } // KEPT: and v *= A

// A comment does not hide where a width comes from.
#define BITS 8
int commented_width(unsigned _BitInt(/* fixed */ 8) b) {
  return b % 256; // FIXED: return b;
}
int named_width(unsigned _BitInt /* (8) */ (BITS) b) {
  return b % 256; // KEPT: the macro may grow
}
