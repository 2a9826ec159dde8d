// On the x87, GCC computes and reads literals with more digits than their type has.
// RUN: %expect %s --level=all -- -std=c17 --target=i386-linux-gnu -mno-sse

float exact(float x) { return x / 1048576.0f; } // FIXED: return x * 9.5367431640625e-7f;
int widths(void) { return 0.1f == 0.1; } // KEPT: both may be the same long double
int rounded(double x) { return x == (double)0.1; } // KEPT: the cast rounds
double halves(void) { return 0.5 + 0.25; } // FIXED: return 0.75;
