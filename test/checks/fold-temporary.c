// RUN: %rewrites %s --level=generated -- -std=c17
int next(void);
void show(int);
void fill(int *);
int shared;

int three_address(const int *p, int x, int y, int w) {
  int _1 = y * w;
  // The element.
  int _2 = _1 + x;
  int _3 = p[_2];
  return _3;
}
//> int three_address(const int *p, int x, int y, int w) {
//>   // The element.
//>   return p[y * w + x];
//> }

int constants_of_any_name(void) {
  int a = 1;
  int b = -a;
  int c = -b;
  return c;
}
//> int constants_of_any_name(void) {
//>   return 1;
//> }

unsigned registers(unsigned p0, unsigned p1) {
  unsigned i0, i1;
  i0 = p1;
  i1 = 33u;
  i0 *= i1;
  p0 = i0;
  i1 = 13u;
  i0 >>= i1;
  i1 = p0;
  i0 ^= i1;
  return i0;
}
//> unsigned registers(unsigned p0, unsigned p1) {
//>   p0 = p1 * 33u;
//>   return (p0 >> 13u) ^ p0;
//> }

int narrowed(int a, int b) {
  short t0 = a - b;
  return t0 * 3;
}
//> int narrowed(int a, int b) {
//>   return (short)(a - b) * 3;
//> }

int seen_through(int i, int n) {
  int row = i / n;
  int column = i % n;
  return row * n + column;
}
//> int seen_through(int i, int n) {
//>   return i;
//> }

void counter_is_not_negative(int *out, int n) {
  for (int i = 0; i < n; i++) {
    int t0 = i < 0 ? -1 : 0;
    out[i] = (i - t0) / 5 + t0;
  }
}
//> void counter_is_not_negative(int *out, int n) {
//>   for (int i = 0; i < n; i++) {
//>     out[i] = i / 5;
//>   }
//> }

void named_already(int *out, int a, int b) {
  int t0 = a * 9 + b;
  out[a * 9 + b] = t0 * t0;
}
//> void named_already(int *out, int a, int b) {
//>   int t0 = a * 9 + b;
//>   out[t0] = t0 * t0;
//> }

int call_moves_to_the_next_statement(int a) {
  int t0 = next();
  return a + t0;
}
//> int call_moves_to_the_next_statement(int a) {
//>   return a + next();
//> }

// The product would be fused with the sum.
double product(double a, double x, double y) {
  double w0 = a * x;
  return w0 + y;
}

// A product of literals would not be fused any more.
double fused(double y) {
  double w0 = 0.1;
  return w0 * 3.3 + y;
}

int store_between(int *a, int *b) {
  int t0 = *a;
  *b = 4;
  return t0;
}

int unordered(void) {
  int t0 = next();
  return t0 - shared;
}

int on_one_path(int c) {
  int t0 = next();
  return c && t0;
}

void hoisted(int *out, int g, int h, int n) {
  int t0 = g ^ h;
  while (n--)
    out[n] = t0;
}

void back_edge(int a) {
  int t0 = a * 3;
again:
  show(t0);
  if (--a)
    goto again;
}

void jump_into_a_branch(int a, int b) {
  if (b)
    goto inside;
  if (a > 5) {
  inside:
    show(a > 2);
  }
}

void shadowed(int a) {
  int t0 = a + 1;
  {
    int a = next();
    show(t0 * a + a);
  }
}

int address_taken(void) {
  int t0 = 0;
  fill(&t0);
  return t0;
}

int chosen_by_a_person(const int *p, int y, int w) {
  const int lanes = 1;
  int stride = w * 4;
  return p[y * stride] * lanes;
}

#ifdef DEBUG
#define TRACE(v) show(v)
#define DUMP() show(t1)
#else
#define TRACE(v)
#define DUMP()
#endif
int another_build_reads_them(int a) {
  int t0 = a + 1;
  int t1 = a + 2;
  TRACE(t0);
  DUMP();
  return t0 * t1;
}

int another_build_has_other_code(int a) {
  int t0 = a + 1;
#ifdef DEBUG
  a = 0;
#endif
  return t0;
}

int suppressed(int a) {
  int t0 = a + 1; // NOLINT(fold-temporary)
  return t0;
}

#ifdef NARROW
typedef unsigned char chosen;
#else
typedef unsigned chosen;
#endif

// In the other build the assignment drops the high bits.
void cut_short(unsigned a) {
  chosen t1 = a + 1;
  show(t1);
}
//> void cut_short(unsigned a) {
//>   show((chosen)(a + 1));
//> }
