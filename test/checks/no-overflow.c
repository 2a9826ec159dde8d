// RUN: %expect %s --level=all --assume=no-overflow,non-negative -- -std=c17

int nested(int h, int w, int c, int f) { return f % (h * w * 640) % (h * w * c) % (h * w); } // FIXED: return f % (h * w);
unsigned wraps(unsigned h, unsigned c) { return h * c / h; } // FIXED: return c;  | assuming no-overflow
int split(int i, int j) { return (i * 4 + j) % 4; } // FIXED: return j % 4;  | assuming non-negative
int fused(int h, int w, int c, int blk, int tid, int page) { return ((((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / (h * w * c) * c + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / (h * w) % c) * h + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / w % h) * w + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) % w; } // FIXED: % (w * h * 640) % (w * h * c);

// A bit idiom wraps on purpose, and tells nothing about its operand.
unsigned lowest(unsigned n) { return n & -n; } // KEPT: n need not be 0
unsigned long aligned(unsigned long at, unsigned long unit) { return (at + unit - 1) & ~(unit - 1); } // KEPT: unit need not be 0
int single(unsigned n) { return (n & (n - 1)) == 0 && n != 0; } // KEPT: n may be 0
unsigned large_addend(unsigned n) { return n + ~4u; } // KEPT: n - 5u would wrap unseen

// Only the low bits count here, but a fix must not bring in a wrap.
unsigned borrowed(unsigned a, unsigned b) { return (b - a % 16) % 16; } // KEPT: b - a may wrap
unsigned ring(unsigned head, unsigned tail) { return (head + 16 - tail) & 15; } // KEPT: so may head - tail
unsigned offset(unsigned a) { return (a + 16) % 16; } // FIXED: return a % 16;
