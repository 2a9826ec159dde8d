// Two operands of one type here may differ in width on another target.
// RUN: %expect %s --level=all -- -std=c++17 --target=x86_64-linux-gnu -ffreestanding
// RUN: clang-fold --exit-zero --level=generated --diff %s -- --target=x86_64-linux-gnu -ffreestanding | grep '^+' | not grep 'KEP[T]'

#include <stddef.h>
#include <stdint.h>
template <class T> struct Box { typedef T type; T v; type named; };
#define BYTES(n) ((n) * sizeof(int))

uint64_t arguments(Box<size_t> a, Box<uint64_t> b) { return a.v - 1 + b.v + 1; } // KEPT: only the first may wrap at 32 bits
uint64_t members(Box<size_t> a, Box<uint64_t> b) { return a.named - 1 + b.named + 1; } // KEPT: likewise
uint64_t carry(Box<uint64_t> a, Box<size_t> b, Box<size_t> c) { return a.v + b.v + c.v - a.v; } // KEPT: the last two may wrap together
uint64_t alone(Box<size_t> a) { return a.v - 1 + 1; } // FIXED: return a.v;
uint64_t macros(size_t a, uint64_t b) { return BYTES(a) - 1 + BYTES(b) + 1; } // KEPT: only the first may wrap
size_t sizes(size_t a, size_t b) { return a - 1 + b + 1; } // FIXED: return a + b;
int fast(uint_fast16_t i) { return i % 65536; } // KEPT: other libraries make it wider
int exact(uint16_t i) { return i % 65536; } // FIXED: return i;
int64_t days(uint_fast8_t day) { return (day - 1) * 86400LL + 86400; } // KEPT: it is an unsigned int on ARM
uint64_t cast(Box<uint64_t> *a, uint64_t n) { return n + (unsigned long)a->v; } // KEPT: the cast may drop bits
long long pointee(Box<uint64_t *> p, unsigned long a, unsigned long b) { return a + *p.v + b - *p.v; } // KEPT: the rest may wrap
int element(Box<uint_fast8_t[4]> &p) { return p.v[1] % 256; } // KEPT: it may be wider
int trait(__make_unsigned(int_fast8_t) e) { return e % 256; } // KEPT: likewise
enum Offset : long { None };
enum Small : int16_t { Little };
bool underlying(Offset e, unsigned y) { return e + y > -3 && e + y > 5; } // KEPT: unsigned where long has 32 bits
bool exact_underlying(Small e, int y) { return e + y > -3 && e + y > 5; } // FIXED: return e + y > 5;
