// No fix raises a warning that the command asks for, alone or with the others.
// RUN: %expect %s --level=all -- -std=c++20 -Wall -Wextra
// RUN: cp %s %t.cpp && clang-fold --fix --level=all --exit-zero %t.cpp -- -std=c++20 -Wall -Wextra
// RUN: clang -fsyntax-only -std=c++20 -Wall -Wextra -Werror %t.cpp

void use(int);
int parameter(int a, int b) { return a + b - b; } // KEPT: b would be unused
int excused(int a, [[maybe_unused]] int b) { return a + b - b; } // FIXED: return a;
int elsewhere(int a, int b) { use(b); return a + b - b; } // FIXED: return a;
int assigned(int a) { int b; b = a; return a + b - b; } // KEPT: b would only be set
void twice(int a, int b) {
  use(a + b - b); // KEPT: one read must stay
  use(b + a - b); // FIXED: use(a);
}
int capture(int a, int b) { return [a, b] { return a + b - b; }(); } // KEPT: b would be captured in vain
static int counter;
int file_scope(int a) { return a + counter - counter; } // KEPT: this may be its only use
class Holder {
  int spare = 0;

public:
  int get(int a) { return a + spare - spare; } // KEPT: likewise
};

int itself(int a) { a = a * 1; return a; } // KEPT: a self-assignment
int subscript(const int *table, char c) { return table[c + 0]; } // KEPT: a subscript of type char
int complement(bool b) { return ~(b + 0); } // KEPT: the complement of a bool
bool signs(unsigned u, int s) { return u < s + 0u; } // KEPT: a comparison across signs
int choice(bool b) {
  switch (b + 0) { // KEPT: a switch on a bool
  case 1: return 5;
  default: return 6;
  }
}

void log_value(int);
int read_in_one_branch(int x, int y) {
#ifndef QUIET
  log_value(y);
#endif
  return x + y - y; // KEPT: a quiet build would not read y
}
bool negation(int a, int b) { return - -!a == b; } // KEPT: a '!' on the left of a comparison
void doubled(int a, int b) {
  if ((!(a != b))) // KEPT: an equality in two pairs of parentheses
    use(1);
  if (!(a != b)) // FIXED: if (a == b)
    use(2);
}
bool shift_as_truth(int a, int b) { return (a << b) + 0; } // KEPT: a shift would be tested
int product_as_truth(int a, int b) { if (a * b + 0) return 1; return 2; } // KEPT: GCC warns of a tested product
int shift_as_number(int a, int b) { return (a << b) + 0; } // FIXED: return a << b;
struct Pair { int first, second; };
int only_stored(int i, int n) { Pair p; p.first = n; return i / p.first * p.first + i % p.first; } // KEPT: p would only be set
int only_filled(int i, int n) { int a[1]; a[0] = n; return i / a[0] * a[0] + i % a[0]; } // KEPT: a would only be set
int stored_through(int i, Pair *p) { p->first = 3; return i / p->first * p->first + i % p->first; } // FIXED: return i;
int masked_test(int x, int y) { return - -!x & y; } // KEPT: it would look like a mistyped !(x & y)
bool same_twice(int x) { return x * 1 == x; } // KEPT: x would be compared with itself
bool test_as_number(int x, int y) { return (x < y) * 1 == 2; } // KEPT: a test is never 2
