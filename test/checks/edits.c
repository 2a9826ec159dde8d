// Parentheses, spacing, comments and directives around an edit.
// RUN: %expect %s --level=all -- -std=c17

int g(int, int);
int ticks;

int negated(int a, int b) { return -(a + b + 0); } // FIXED: return -(a + b);
int flipped(int a, int b) { return (a + b) * -1; } // FIXED: return -(a + b);
int bare(int a, int b) { return (a + b) * 1; } // FIXED: return a + b;
int once(int a, int b) { return (1 * (a + b)) * b; } // FIXED: return (a + b) * b;
int divisor(int n, int a) { return n / (1 * (a + 1) * a); } // FIXED: n / ((a + 1) * a);
int cast(int a, int b) { return (unsigned char)(0 + a + b); } // FIXED: (unsigned char)(a + b);
float inside_cast(int a) { return (float)-(a - 1); } // FIXED: return (float)(1 - a);
int comma(int x) { return g(0 + (ticks++, x), x); } // FIXED: g((ticks++, x), x)
int assigned(int x, int y) { return (x = y) * 1; } // FIXED: return (x = y);
int *offset(int *p, int i) { return p + (i * 1); } // FIXED: return p + i;
int *grouped(int *p, int i, int j) { return p - (i + j) * 1; } // FIXED: return p - (i + j);
int mixed(int a, int b, int c) { return (a & b) * 1 | c; } // FIXED: return (a & b) | c;
int truth(int m) { return 3 + (m & 4 ? 1 : 0); } // FIXED: return 3 + ((m & 4) != 0);
void condition(int p) { if (p && 1) ticks = 0; } // FIXED: if (p) ticks
int value(int p) { return p && 1; } // FIXED: return p != 0;

int keyword(int x) { return~~x; } // FIXED: return x;
int label(int k) { switch (k) { case~~3: return 1; } return 0; } // FIXED: case 3:
int minus(int a, int b) { return a-1*--b; } // FIXED: return a- --b;
int slash(int a, int *p) { return a/(1**p); } // FIXED: return a/ *p;
int exponent(int a) { return (0xA+0x4)+a; } // FIXED: return 0xE +a;
int tight(int i, int n, int j) { return i/n*n+j+i%n-j; } // FIXED: return i;

int turned(int a) { return !(a > 0); } // FIXED: return a <= 0;
int tested(int c) { return !!(c + c + c); } // FIXED: return c != 0;
int again(int c) { return (c | c) < 4 && (c | c) < 16; } // FIXED: return c < 4;

int nested(int *a, int i) { return a[i * 1] * 1; } // FIXED: return a[i];
int alike(int *a, int i) { return a[i * 1] + 2 * a[i]; } // FIXED: return a[i] * 3;
int deep(int x) { return g(g(x + 0, 1) + 0, 2) + 0; } // FIXED: return g(g(x, 1), 2);
int chain(void) { return -(-(-1)); } // FIXED(fold-constant): return -1;
int layers(int x) { return (x * 1 + 0) / 1; } // FIXED(fold-identity): return x;

int lost(int x) { return x * /* for now */ 1; } // WARNS: would remove or move a comment
int kept(int a, int b) { return (a /* l */ + b /* r */) * 1 * a; } // FIXED: (a /* l */ + b /* r */) * a;
int gap(int a, int b) { return a * 1 /* why */ + b; } // FIXED: return a /* why */ + b;

int between(int n) {
  return n * (1 // KEPT: another configuration has another term
#ifdef TWICE
              + 1
#endif
  );
}

int before(int x) {
  return x + 1 + 2 // KEPT: the factor would apply to the 2 alone
#ifdef SCALED
         * 3
#endif
      ;
}

int after(int x, int y) {
  return
#ifdef SCALED
      y *
#endif
      (x + y) * 1; // KEPT: the parentheses would be needed
}

int after_comment(void) {
  return
#ifdef SCALED
      3 *
#endif
      /* on two
         lines */ 1 + 2; // KEPT: it would be 3 * 3
}

int after_digraph(void) {
  return
%:ifdef SCALED
      3 *
%:endif
      1 + 2; // KEPT: likewise
}

int in_parentheses(short s) {
  return
#ifdef SIZE
      (int)sizeof
#endif
      (s + 0); // KEPT: it promotes
}

int on_its_own_line(int x) {
#ifdef SCALED
  x *= 3;
#endif
  return
      x * 1; // FIXED: x;
}

// Each literal keeps its own spelling under a new operator.
int own_digits(unsigned a) { return !(a / 0x10u == 16u); } // FIXED: return a / 0x10u != 16u;
int own_fraction(int i) { return !(i * 0.1f == 0.100000001f); } // FIXED: return i * 0.1f != 0.100000001f;
