// RUN: %expect %s --level=all -- -std=gnu17

int calls, tolower(int);
int toupper(int x) { return x + calls++; }

int library(int x) { return tolower(x) > 3 && tolower(x) > 5; } // FIXED: return tolower(x) > 5;
int own(int x) { return toupper(x) > 3 && toupper(x) > 5; } // KEPT: it is not the library's

#ifdef NO_LIBM
static double sqrt(double x) { return (x + 1) / 2; }
#else
#include <math.h>
#endif

double replaced(void) { return sqrt(4.0); } // KEPT: another build has its own
double power(double *p) { return pow(*p, 1); } // FIXED: return *p;
void sequenced(double *p) { *p = pow((*p)++, 1); } // KEPT: the call is a sequence point
