// One function a line. Each returns the expression that is warned about.
int plain(int a, int b, int c) { return a / b * c; }
int commuted(int a, int b, int c) { return c * (a / b); }
unsigned percent(unsigned done, unsigned all) { return done / all * 100; }
int narrow(unsigned short v) { return v / 100 * 36; }
long wide(long count, long rate) { return count / rate * 1000000000; }
unsigned long split(unsigned long n) { return n / 1000 * 37; }
unsigned frames(unsigned n, unsigned rate) { return n / (rate / 1000); }
int sum(int a, int b, int c) { return (a - b) / 10 * (c + 7); }
int guarded(int a, int b, int c) { if (a < 50 || b < 7 || c > -2) return -1; return a / b * c; }
double ratio(int a, int b) { return a / b; }
float hundredths(int n) { return n / 100; }
int regrouped(int a) { return a * 3 / 2; }
unsigned wraps(unsigned n) { return n * 12 / 4; }
float rounds(float x) { return x + 0.1f + 0.2f; }
double merged(double x) { return x / 10.0 / 3.0; }
float volts(int v, int steps, int range) { return v / steps * range; }
long long micros(int s) { return s * 1000000; }
long long megabytes(int n) { return 1024 * (n * 1024); }
unsigned long long cells(unsigned w, unsigned h) { return (unsigned long long)(w * h); }
unsigned ticks(unsigned ms) { return ms * 1000 / 16; }
int period(int t, int hz) { return t * 1000000 / hz; }
unsigned long long top(unsigned char b) { return b << 24; }
int enough(unsigned left, unsigned cost) { return left - cost > 0; }
