// The plugin changes nothing that the compiler writes.
// DEFINE: %{flags} =
// DEFINE: %{same} = clang++ -c %s %{flags} -o %t.plain && \
// DEFINE:   clang++ -c %s %{flags} -o %t.fold -fplugin=%plugin -fplugin-arg-fold-level=all 2>&1 \
// DEFINE:   | FileCheck %s && cmp %t.plain %t.fold

// RUN: %{same}
// REDEFINE: %{flags} = -O2 -g
// RUN: %{same}
// REDEFINE: %{flags} = -O2 -flto=thin
// RUN: %{same}

constexpr int twice(int n) { return n * 2; }
template <typename T> T scale(T a, T b, T c) { return a / b * c; }
int table[2 + 3 * 4];

int use(int x, int y = 24 * 60 * 60) {
  const auto Shift = [x](int z) { return z + 0 + x; };
  return Shift(x * 1) + scale(x, y, twice(3)) + table[0];
}
// CHECK: [fold-identity]
