// Code that is mostly right waits for the level `all`. Each kind has a twin without the sign.
// RUN: %expect %s -- -std=c17 --target=x86_64-linux-gnu
// RUN: not clang-fold --level=all --checks=fold-divide-before-multiply,fold-truncated-quotient,fold-overflow \
// RUN:   --quiet %s -- -std=c17 --target=x86_64-linux-gnu 2>&1 | grep warning: | FileCheck %s

#include <stdint.h>

void use(int);

int named(int size, int each, int price) {
  int items = size / each;
  // CHECK: :[[@LINE+1]]:
  return items * price; // KEPT: a count
}
int fraction(int size, int each, int price) {
  int scale = size / each;
  return scale * price; // WARNS: multiplying first
}
void ticks(int height, int marks) {
  for (int i = 0; i < marks; i++)
    // CHECK: :[[@LINE+1]]:
    use(i * (height / marks)); // KEPT: an even step
}
// CHECK: :[[@LINE+1]]:
int like(int flash_size, int erase_size, int delay) { return flash_size / erase_size * delay; } // KEPT: a multiple
int part(int used_size, int total_size, int width) { return used_size / total_size * width; } // WARNS: multiplying first
// CHECK: :[[@LINE+1]]:
int steps(int weight) { return weight / 10 * 400; } // KEPT: steps of ten
// CHECK: :[[@LINE+1]]:
unsigned fits(unsigned hz, unsigned n, unsigned m) { return hz / 1000 * n * m; } // KEPT: scaled down first
unsigned plain(unsigned hz, unsigned n) { return hz / 1000 * n; } // WARNS: multiplying first
// CHECK: :[[@LINE+1]]:
int formula(int k, int a, int b, int n) { return k * ((a + b) / n); } // KEPT: a mean
int between(int k, int v, int low, int span) { return k * ((v - low) / span); } // WARNS: multiplying first
// CHECK: :[[@LINE+1]]:
double points(void) { return 16 * 10 * 72 / 254; } // KEPT: rounded on purpose
#define SLOTS 15
// CHECK: :[[@LINE+1]]:
double middle(void) { return SLOTS / 2; } // KEPT: an index
// CHECK: :[[@LINE+1]]:
unsigned hertz(unsigned in, unsigned up, unsigned down) { return in * up / down * 1000000; } // KEPT: whole megahertz

// CHECK: :[[@LINE+1]]:
uint64_t address(uint32_t unit) { return 0x18000000u + unit * 0x8000; } // KEPT: few units
int scan(uint64_t word, int bit) {
  // CHECK: :[[@LINE+1]]:
  while (!(word & (1 << bit))) // KEPT: it stops at a known bit
    bit++;
  return bit;
}
int test(uint64_t word, int bit) { return (word & (1 << bit)) != 0; } // WARNS: this mask is computed in 'int'

// CHECK: :[[@LINE+1]]:
int tile(int x, int y, int side, int pitch) { return pitch * (y / side) + x; } // KEPT: an index
// CHECK: :[[@LINE+1]]:
int period(int rate, int pitch) { return rate / pitch * 4; } // KEPT: less than 4 is lost
// CHECK: :[[@LINE+1]]:
int padded(int rows, int bias, int slices, int width) { return (rows + bias) / slices * width; } // KEPT: a formula
// CHECK: :[[@LINE+1]]:
double inset(int width) { double margin = width / 10; return margin; } // KEPT: pixels
// CHECK: :[[@LINE+1]]:
double shifted(double y, int height) { return y + height / 5; } // KEPT: less than 1 is lost
// CHECK: :[[@LINE+1]]:
void score(double *total, int amount) { *total += amount / 10; } // KEPT: whole points
void mean(double *total, int amount, int n) { *total += amount / n; } // WARNS: conversion to 'double'
void habit(double *v, int a, int b, int c, int d, int n) {
  // CHECK: :[[@LINE+1]]:
  v[0] = a / n; // KEPT: four in a row are a habit
  v[1] = b / n;
  v[2] = c / n;
  v[3] = d / n;
}
// CHECK: :[[@LINE+1]]:
uint64_t in_block(uint64_t at, int log_size) { return at & ((1 << log_size) - 1); } // KEPT: a block is small
// CHECK: :[[@LINE+1]]:
unsigned long portable(const uint8_t *b) { return b[0] << 24 | b[1]; } // KEPT: only 32 bits are heeded
uint64_t spread(const uint8_t *b) { return b[0] << 24 | b[1]; } // WARNS: which spreads
// CHECK: :[[@LINE+1]]:
void advance(long *now, int days) { *now += days * 86400; } // KEPT: a step that fits 32 bits
void advance_wide(int64_t *now, int days) { *now += days * 86400; } // WARNS: before it is widened
const int states[] = {10 ^ 9, 14 ^ 9}; // KEPT: a table of exclusive ors
// CHECK: :[[@LINE+1]]:
int shared_out(int n, int side) { return 50 / n * side; } // KEPT: 50 points are shared out
