// OpenMP prescribes the form of some statements, whether or not this build uses it.
// RUN: %expect %s --level=all -- -std=c17
// RUN: %expect %s --level=all -- -std=c17 -fopenmp

void update(int x, int v) {
#ifdef _OPENMP
#pragma omp atomic
#endif
  x = x * -1; // KEPT: x = -x is no update
#pragma omp atomic capture
  { v = x; x = x + 0; } // KEPT: nor is x = x
  x = x * -1; // FIXED: x = -x;
}

void loops(int *a, unsigned n) {
#pragma omp parallel for collapse(2)
  for (unsigned i = 0; i <= ~0u - 0; i++) // KEPT: the test must compare i
    for (unsigned j = 5; j >= 0; j--) // WARNS: always true
      a[i / n * n + i % n] = j; // FIXED: a[i] = j;
}

void nested(int *a, int x) {
#pragma omp for ordered(2)
  for (int i = 0; i < x; i++)
    for (unsigned char j = 0; j < 256; j++) // KEPT: this loop is part of it
      a[i] = j;
#pragma omp critical(atomic_part)
  { a[0] = x * 1; } // FIXED: a[0] = x;
}

void triangle(int *a, int n) {
#pragma omp parallel for collapse(2)
  for (int i = 0; i < n; i++)
    for (int j = -1 * i; j < n; j++) // KEPT: the start must be a multiple of i
      a[j] = i;
}
