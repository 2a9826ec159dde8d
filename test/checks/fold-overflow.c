// RUN: %expect %s --checks=-*,fold-overflow -- -std=c17 -ffreestanding --target=i386-linux-gnu
// `long` has 32 bits on this target. narrow-overflow.c has a 16-bit `int`.

#include <stdint.h>
#define MICROS 1000000
struct timeval { long tv_sec, tv_usec; };
struct timer { int seconds; };
typedef long long off_t;
int read_int(int *into);

int64_t micros(int s) { return s * MICROS; } // WARNS(fold-overflow): from s = 2148 the product does not fit 'int'
int64_t chain(int mb) { return mb * 1024 * 1024; } // WARNS: '(int64_t)mb * 1024 * 1024'
int64_t last(int n) { return 60 * 1000 * n; } // WARNS: '60 * 1000 * (int64_t)n'
int64_t summed(long s, long us) { return s * 1000000 + us; } // WARNS: overflow 'long'
int64_t millis(struct timeval t) { return t.tv_sec * 1000; } // WARNS: from t.tv_sec = 2147484
uint64_t late(uint32_t a, uint32_t b) { return (uint64_t)(a * b); } // WARNS: '(uint64_t)a * b'
off_t offset(int block, int size) { return block * size; } // WARNS: widened to 'off_t'
int64_t area(int w, int h) { return w * h; } // KEPT: harmless almost everywhere
int64_t slight(int n) { return n * 1000; } // KEPT: so is this
uint64_t hash(uint32_t k) { return k * 2654435761u; } // KEPT: meant to wrap
int64_t byte(uint8_t s) { return s * MICROS; } // KEPT: it fits
int64_t rounded(int n) { return n / 65536 * 65536; } // KEPT: it undoes a division
int64_t part(struct timeval t) { return (int64_t)(t.tv_usec * 1000); } // KEPT: less than a second
int64_t wide(int s) { return s * 1000000LL; } // KEPT: wide from the start
int64_t bounded(int s) {
  if (s > 2000)
    return -1;
  return s * MICROS; // KEPT: the test bounds it
}
int64_t loosely(int s) {
  if (s > 3000)
    return -1;
  return s * MICROS; // WARNS: from s = 2148
}
int64_t member(struct timer *t) {
  if (t->seconds > 60)
    return -1;
  return t->seconds * MICROS; // KEPT: the test bounds it
}
int64_t clamped(int s) {
  if (s > 60)
    s = 60;
  return s * MICROS; // KEPT: it is clamped
}
int64_t setting(void) {
  int s = 4;
  return s * MICROS; // KEPT: it is 4, and never written
}
int64_t lent(void) {
  int s = 4;
  read_int(&s);
  return s * MICROS; // WARNS: for example, from s = 2148
}

uint32_t ticks(uint32_t ms) { return ms * 1000 / 16; } // WARNS: '(uint32_t)((unsigned long long)ms * 1000 / 16)'
int period(int t, int hz) { return t * MICROS / hz; } // WARNS: before it is divided
int share(int a, int b) { return a * 100 / b; } // KEPT: the form that we recommend

int by_mask(int n) { return 1 << (n & 63); } // WARNS: with n = 32 the count is 32
int by_remainder(unsigned n) { return 1 << n % 64; } // WARNS: the count is 32
long by_literal(long v) { return v >> 32; } // WARNS: 'long' has 32 bits
long unused(long v) { return sizeof v > 4 ? v >> 32 : 0; } // KEPT: this build skips it
int inside(int n) { return 1 << (n & 31); } // KEPT: the mask keeps it in range
int field(int n) { return 1 << (n & 0xff); } // KEPT: the mask only takes a byte
uint64_t bytes(const uint8_t *p) {
  uint64_t v = 0;
  for (int i = 0; i < 8; i++)
    v |= p[i] << 8 * i; // WARNS: with i = 4 the count is 32
  for (int i = 0; i < 32; i += 8)
    v ^= 1u << (i + 7); // KEPT: the last count is 31
  for (int i = 0; i < 64; i++)
    v += i < 32 ? 1u << i : 0; // KEPT: the test bounds it
  return v;
}

uint64_t sign(const uint8_t *p) { return p[3] << 24 | p[0]; } // WARNS: from p[3] = 128 this gives 0xffffffff80000000
int64_t signed_word(const uint8_t *p) { return p[3] << 24 | p[0]; } // KEPT: the sign may be meant
uint64_t high(const uint8_t *p) { return (uint64_t)(p[3] << 24) << 32; } // KEPT: shifted out again
uint64_t low_bits(uint64_t v, int n) { return v & ((1 << n) - 1); } // WARNS: '(uint64_t)1 << n'
uint64_t typed(uint64_t v, int n) { return v & (1u << n); } // KEPT: the 1 has a written type
uint64_t floor_to(uint64_t at, uint32_t unit) { return at & ~(unit - 1); } // WARNS: '~(uint64_t)(unit - 1)'
uint32_t low_half(uint64_t at, uint32_t unit) { return at & ~(unit - 1); } // KEPT: only the low half is kept
uint64_t constant(uint64_t at) { return at & ~3u; } // KEPT: a constant mask

void spend(unsigned *left, unsigned cost) {
  if (*left - cost > 0) // WARNS: '*left > cost'
    *left -= cost;
}
int remains(unsigned size, unsigned used) { return size - used > 0; } // KEPT: it means '!=' here
void turn(struct timer *t) { t->seconds = (t->seconds - 1) % 60; } // WARNS: with t->seconds = 0 this gives -1
void turn_and_mend(struct timer *t) { t->seconds = (t->seconds - 1) % 60; if (t->seconds < 0) t->seconds += 60; } // KEPT: the sign is tested
unsigned room(unsigned size, unsigned used) { if (size - used > 0) return size - used; return 0; } // KEPT: nothing is lowered
int millivolts(int reading) { return reading * 7000 / 1024; } // KEPT: a plain int is mostly small
int fits(int w, int h) { return (uint64_t)(w * h) == (uint64_t)w * h; } // KEPT: it tests for overflow
void turn_safely(struct timer *t) { t->seconds = (t->seconds + 59) % 60; } // KEPT: never negative
uint8_t mean(int sum, int n) { return (uint8_t)sum / n; } // WARNS: applies to the dividend

#define STACK_SIZE 0x8000
uint64_t stacks(uint32_t cores) { return cores * STACK_SIZE; } // KEPT: there are few of them
