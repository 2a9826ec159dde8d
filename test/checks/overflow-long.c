// Where `long` has 64 bits, portable code still uses only 32 of them.
// RUN: %expect %s --checks=-*,fold-overflow -- -std=c17 --target=x86_64-linux-gnu

unsigned long page(unsigned long at, unsigned size) { return at & ~(size - 1); } // KEPT: a long for 32 bits
unsigned long page_of(void *at, unsigned size) { return (unsigned long)at & ~(size - 1); } // WARNS: upper bits
