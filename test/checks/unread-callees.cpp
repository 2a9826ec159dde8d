// Below `all`, calls, macros and typedefs are left alone if a header that this
// build does not read may give their names another meaning.
// RUN: %expect %s -- -std=c++17

#ifdef TRACE
#include "trace.h"
#endif
#if 0
#include "old.h"
#endif
#ifndef HAVE_REAL
#define HAVE_REAL
typedef int real;
#endif
int send(long);

int passed(int x) { return send(x + 4 - 4); } // KEPT: the header may have send(int &)
int tested(int a, int b) { return send(!(a == b)); } // KEPT: it may print the argument
#ifndef STEP
#define STEP 4
#endif
int rest(int a) { return a - a / STEP * STEP; } // KEPT: it may define STEP as 4.0
#include <stdint.h>
bool less(real a, real b) { return !(a < b); } // KEPT: it may declare real as a float
bool unequal(real a, real b) { return !(a == b); } // FIXED: return a != b;
bool exact(int32_t a, int32_t b) { return !(a < b); } // FIXED: return a >= b;
int alone(int x) { return x + 4 - 4; } // FIXED: return x;
