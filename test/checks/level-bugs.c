// The level `bugs` needs positive evidence.
// RUN: %expect %s --level=bugs -- -std=c17

#include <math.h>

int plain(int a, int b, int c) { return a / b * c; } // KEPT: no sign either way
int slight(int x) { return x * (1024 / 10); } // KEPT: it loses less than 1%
int leftover(int x) { return x * 1 + x * 0; } // KEPT: clutter
int coarse(int c) { return 9 / 5 * c; } // WARNS: 9 / 5 is 1, not 1.8
int percent(int done, int all) { return done / all * 100; } // WARNS: multiplying first gives 50
int period(int rate, int n) { return 1000000 / rate * n; } // WARNS: truncates
int idle(int a, int b) { return a / b * 3 != 0; } // WARNS: truncates
int needless(unsigned short v) { return v / 100 * 36; } // WARNS: cannot overflow
double rounded(int n) { return round(n / 2); } // WARNS: no fraction for 'round'
long nearest(int n) { return lround(n / 2); } // WARNS: no fraction for 'lround'
int bounded(int part, int whole, int width) {
  if (part < 0 || part > whole || part < 20)
    return 0;
  return part / whole * width; // WARNS: with part = 2
}

unsigned long strlen(const char *);
long by_length(char *s, unsigned long n) { return strlen(s) / n * 100; } // WARNS: multiply first
long by_distance(char *p, char *q, long n) { return (p - q) / n * 100; } // WARNS: '(long)((__int128)(p - q) * 100 / n)'
void unnamed(int b) { static enum { Off, On } e; e *= 1 / b; } // WARNS: e = (unsigned int)(
unsigned long signs(int a, int b) { return a / b * 100ul; } // WARNS: ((__int128)a * 100ul / b)
_Float16 tiny(int a, int b) { return a / b; } // WARNS: '(float)a / b'
int negated(int a, int b) { return -(a / b) * 100; } // WARNS: multiplying first gives -50
double live_case(double x) { switch (sizeof(char)) { case 2: return x; case 1: return 1 / 2 * x; } return 0; } // WARNS: '1 / 2' is 0
double dead_case(double x) { switch (sizeof(char)) { case 1: return x; default: return 1 / 2 * x; } } // KEPT: never run
