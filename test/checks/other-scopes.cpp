// Another build may open or close scopes elsewhere, so that names and returns mean other things.
// RUN: %expect %s --level=all -- -std=c++20

#ifdef GUARDED
#define BEGIN return [&] {
#define END }();
#define CLOSURE auto run = [&]
#define TRY
#define CATCH
#define UNNAMED
#else
#define BEGIN
#define END
#define CLOSURE
#define TRY try {
#define CATCH } catch (...) {}
#endif
#define SPELL(s) #s

long in_macro(int a, long n) {
  BEGIN
  if (a < 0) return -1L;
  return a / n * n + a % n; // KEPT: a lambda would deduce int
  END
}
int in_branch(char c) {
#ifdef GUARDED
  auto run = [&] {
#endif
    if (c > 5) return 0;
    return c + 4 - 4; // KEPT: a lambda would deduce char
#ifdef GUARDED
  };
  return run();
#endif
}
int after_head(char c) {
  CLOSURE {
    if (c > 5) return 0;
    return c + 4 - 4; // KEPT: so would this one
  };
}

int a = 1, b = 1, c = 1, d = 1, e = 1, f = 1, g = 1, plain = 1;
double without_braces() {
#ifndef GUARDED
  {
#endif
    (void)0;
    float a = 1e-9f;
    (void)a;
#ifndef GUARDED
  }
#endif
  (void)0;
  return a + 4 - 4; // KEPT: it may be the float
}
double without_try() {
  TRY
  (void)0;
  float b = 1e-9f;
  (void)b;
  CATCH
  (void)0;
  return b + 4 - 4; // KEPT: it may be the float
}
struct Flattened {
#ifndef GUARDED
  struct Inner {
#endif
    int first;
    float c;
#ifndef GUARDED
  } inner;
#endif
  int last;
  double get() { return c + 4 - 4; } // KEPT: it may be the member
};
struct Base { int d; };
struct Derived : Base {
  union { float d; }
#ifndef GUARDED
  named
#endif
  ;
};
double of_union(Derived s) { return s.d + 4 - 4; } // KEPT: the union may have no name
struct Dummy {
  union { float e; } UNNAMED;
  double get() { return e + 4 - 4; } // KEPT: nor this one
};
namespace outer {
namespace
#ifndef GUARDED
    inner
#endif
{
float f;
}
enum
#ifndef GUARDED
    class
#endif
    Kind { g };
double of_namespace() { return f + 4 - 4; } // KEPT: the namespace may have no name
double of_enumeration() { return g + 4 - 4; } // KEPT: the enumeration may have no scope
} // namespace outer
int control() { return plain + 4 - 4; } // FIXED: return plain;

int as_text(int x, int y) {
  int differs;
#ifdef GUARDED
  (void)SPELL(
#endif
  x++;
  differs = !(x == y); // KEPT: it may be spelled out
  x++;
#ifdef GUARDED
  );
#endif
  return differs;
}
