// OpenMP prescribes the same forms however its directives are spelled.
// RUN: %expect %s --level=all -- -std=c++20

#define ATOMIC _Pragma("omp atomic")

void updates(int &x, int *a, int n, int acc) {
  [[omp::directive(atomic)]]
  x = -1 * x; // KEPT: an atomic update
  _Pragma("omp atomic") x = -1 * x; // KEPT: so is this
  ATOMIC
  x = -1 * x; // KEPT: and this
  [[omp::directive(parallel for)]]
  for (int i = 0; i < n * 1; i++) // KEPT: the test of a parallel loop
    a[i] = -1 * x; // FIXED: a[i] = -x;
  if (acc)
    x = -1 * x; // FIXED: x = -x;
}

struct Counted { int value; Counted(const Counted &); };
void task(Counted c, int k, int &result) {
#pragma omp task
  result = c.value + k - c.value; // KEPT: the task copies c
}
