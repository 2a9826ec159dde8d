// An update keeps its form after anything that may spell an atomic directive.
// RUN: %expect %s --level=all -- -std=c++17 -Wno-unknown-attributes

#define SYNC atomic
#define NOTE()
int x, v;

void updates(bool c) {
#pragma omp SYNC
  x = -1 * x; // KEPT: a macro names the construct
#pragma omp atomic
  NOTE()
  x = -1 * x; // KEPT: an empty macro stands between
  [[__omp__::directive(atomic)]]
  x = -1 * x; // KEPT: GCC's other name for the attribute
#pragma omp SYNC capture
  {
    v = x;
    x = -1 * x; // KEPT: the block is atomic
  }
  x = -1 * x; // FIXED: x = -x;
  if (c)
    x = -1 * x; // FIXED: x = -x;
}
