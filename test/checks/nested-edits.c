// An edit takes in the edits inside it, even if a bug is reported in between.
// RUN: not clang-fold --level=all --diff %s -- -std=c17 2>&1 | FileCheck %s --implicit-check-not=withheld

#define SAME(x) (x)
unsigned scaled(unsigned r, unsigned char b, unsigned short c) {
  r *= (b ^ SAME(c % 2 / 2)) % 256u / 4000u;
  // CHECK: +  r *= 0u;
  return r;
}
