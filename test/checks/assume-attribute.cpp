// Before LLVM 21, Clang leaves the attribute out of its control-flow graph.
// UNSUPPORTED: llvm-18, llvm-19, llvm-20
// RUN: %expect %s --level=all -- -std=c++23

int attribute(unsigned n) {
  [[assume(n < 16)]];
  return n % 16; // FIXED: return n;
}
