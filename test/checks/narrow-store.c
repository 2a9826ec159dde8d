// An assignment to a narrower type implies a mask.
// RUN: %expect %s --level=all -- -std=c17
// RUN: clang-fold --level=all %s -- -std=c17 -Wimplicit-int-conversion | count 0

typedef unsigned char cell_t;
struct device {
#ifdef WIDE
  unsigned state;
#else
  unsigned char state;
#endif
};

void shift(unsigned char *r, unsigned v) { *r = (v << 1) & 0xfeu; } // FIXED(fold-bitwise): *r = v << 1;
void half(unsigned short *r, unsigned v) { *r = (v << 1) & 0xfeu; } // KEPT: the store keeps more bits
void add(unsigned char *r, unsigned v) { *r /= (v + 1) & 0xffu; } // KEPT: the divisor is not narrowed
void named(cell_t *r, unsigned v) { *r = (v << 1) & 0xfeu; } // KEPT: the typedef may be wider
void chosen(struct device *d, unsigned v) { d->state = (v << 1) & 0xfeu; } // KEPT: another branch is wider
#define MAGIC 0x1234
void low_byte_of_a_constant(unsigned char *p) { *p = MAGIC & 0xff; } // KEPT: it would not fit
