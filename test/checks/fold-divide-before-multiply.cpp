// RUN: %expect %s -- -std=c++20

int left(int a, int b, int c) { return a / b * c; } // WARNS(fold-divide-before-multiply): static_cast<long long>(a) * c / b
int right(int a, int b, int c) { return c * (a / b); } // WARNS: static_cast<long long>(c) * a / b
void compound(int &x, int a, int b) { x *= a / b; } // WARNS: x = static_cast<int>(
int divisor(int a, int b, int c) { return a / (b / c); } // WARNS: used as a divisor
int narrow(short a) { return a / 100 * 36; } // WARNS: cannot overflow: 'a * 36 / 100'
unsigned long split(unsigned long a) { return a / 1000 * 37; } // WARNS: 'a / 1000 * 37 + a % 1000 * 37 / 1000'
long wide(long a, long b, long c) { return a / b * c; } // WARNS: static_cast<__int128>(a)
struct Gauge {
  int px;
  Gauge(int v, int top, int w) : px(v / top * w) {} // WARNS: truncates before the multiplication
};
int carried(int a, int b, int c) {
  const int ratio = a / b;
  return ratio * c; // WARNS: multiplying first
}
int updated(int x, int b, int c) {
  x /= b;
  x *= c; // WARNS: multiplying first
  return x;
}
int counted(int a, int b, int c, int &rows) {
  const int count = a / b;
  rows = count;
  return count * c; // KEPT: a count in its own right
}

#define PERCENT(a, b) ((a) / (b) * 100) // WARNS: the macro is used here
int used(int a, int b) { return PERCENT(a, b) - PERCENT(b, a); }
template <class T> T mean(T a, T b) { return a / b * 100; } // WARNS: truncates
auto instantiated = mean(1, 2) + mean(1L, 2L) + mean(1.0, 2.0);
template <class T> T never(T a, T b) { return a / b * 100; } // KEPT: only floats
auto floating = never(1.0, 2.0);

int multiple(int n, int a) { return n / a * a; } // KEPT: it rounds down
int up(int n, int d, int c) { return (n + d - 1) / d * c; } // KEPT: it rounds up
int nearest(int n, int c) { return (n + 50) / 100 * c; } // KEPT: it rounds to nearest
int items(int n, int c) { return n / sizeof(Gauge) * c; } // KEPT: it counts
int grid(int i, int w, int pitch) { return i / w * pitch + i % w; } // KEPT: with its remainder
int halves(int n, int c) { return n / 2 * c; } // KEPT: a power of two
int row(int *p, int i, int w) { return p[i / w * 3]; } // KEPT: a subscript
int again(int a, int b, int c) { return a / b * c / 7; } // KEPT: divided again
int exact(int a, int c) { return a % 3 == 0 ? a / 3 * c : 0; } // KEPT: no remainder
constexpr int Rate = 250;
int dead(int ms) {
  if (Rate < 1000)
    return ms;
  return ms * (Rate / 1000); // KEPT: not reached in this build
}

// Margins.
int inset(int side) { return side - 2 * (side / 10); } // KEPT: on both sides
int thirds(int a, int b, int *first) {
  *first = a / b;
  return 3 * (a / b); // KEPT: the same quotient is used alone
}
#define BEVEL (cell / parts)
int face(int cell, int parts) { return 3 * BEVEL; } // KEPT: a quantity with a name

// Buckets and digits.
int octant(int degrees, int step) { return step * (degrees / 45); } // KEPT: no round scale
int percent(int degrees) { return degrees / 45 * 100; } // WARNS: truncates
int volts(int sample, int swing) { return swing * (sample / 1023); } // WARNS: truncates
int packed(int n) { return n + 6 * (n / 10); } // KEPT: the dividend is used again
int rebate(int price, int rate) { return price - price / 100 * rate; } // WARNS: truncates
int digit(int t, int k) { return t % 1000 / 10 * k; } // KEPT: a digit
int place(int s, int d, int k, int at) { return s / d * k + at % k; } // KEPT: a lower digit follows
int frames(int n, int runBytes, int framesPerRun) { return n / runBytes * framesPerRun; } // KEPT: the names
int blocks(int n, int block_size, int k) { return n / block_size * k; } // KEPT: whole blocks

// Scaling down to fit.
unsigned word(unsigned hz, unsigned clock) {
  unsigned w = hz / 1000 * 65536; // KEPT: the divisor below is scaled alike
  return w + w / (clock / 1000); // KEPT: and so is the dividend above
}
unsigned twice(unsigned a, unsigned b, unsigned rate) {
  a /= rate / 1000; // WARNS: used as a divisor
  return a + b / (rate / 1000); // WARNS: used as a divisor
}
int mixed(int a, int b, int c, int d) { return (a / b * c + d) / 7; } // KEPT: divided again

#define SIGN(v) ((v) < 0 ? -1 : 1)
#define NEAREST(a, b) (SIGN(a) * (SIGN(a) * (a) + SIGN(b) * (b) / 2) / (b)) // KEPT: it rounds
int slots(int bits) { return bits * NEAREST(1300, 290); }

int source(int i, int from, int to) { return i * from / to * 3; } // KEPT: multiplied first already
int steps(int dpi, int x) { return 2400 / dpi * x; } // KEPT: a base rate
int angle(int parts, int i) { return 360 / parts * i; } // WARNS: truncates
int mirrored(int w, int step, int zoom) { return (w - step - 1) / -step * zoom; } // KEPT: it rounds up
int lines(int size, int long_name_of_block_bytes, int n) { return size / long_name_of_block_bytes * n; } // KEPT: a count
