// Index arithmetic of a tensor compiler with dynamic shapes.
// RUN: %expect %s --level=all -- -std=c17

int quotient(int h, int w, int c, int f) { return h * w * c / (h * w); } // FIXED(fold-index): return c;
int remainder_(int h, int w, int c, int f) { return h * w * c % (h * w); } // FIXED: return 0;
int digits(int h, int w, int c, int f) { return f % (h * w * 640) % (h * w * c) / (h * w) * w * h + f % (h * w); } // FIXED: return f % (h * w * 640) % (h * w * c);
int nested(int h, int w, int c, int f) { return f % (h * w * 640) % (h * w * c) % (h * w); } // WARNS(fold-unsafe-reassociation): 'f % (h * w)' cannot overflow
int positive(int h, int w, int c, int f) { return f >= 0 ? f % (h * w * 640) % (h * w * c) % (h * w) : 0; } // FIXED: f >= 0 ? f % (h * w) : 0;
unsigned wraps(unsigned h, unsigned c) { return h * c / h; } // KEPT: the product may wrap
int fused(int h, int w, int c, int blk, int tid, int page) { return ((((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / (h * w * c) * c + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / (h * w) % c) * h + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) / w % h) * w + ((blk * 1024 + tid + page * 4096) / w % h * w + (blk * 1024 + tid + page * 4096) % w + (blk * 1024 + tid + page * 4096) / w / h % 640 % c * w * h + (blk * 1024 + tid + page * 4096) / w / h / 640 * h * w * c) % w; } // FIXED: / (w * h) % 640 % c * w * h +  | * 640' cannot overflow
