// Below `all`, a call is left alone if a header that this build does not read
// may overload its callee, or make that a macro.
// RUN: %expect %s -- -std=c++17

int send(long);
#ifdef TRACE
#include "trace.h"
#endif
#if 0
#include "old.h"
#endif

int passed(int x) { return send(x + 4 - 4); } // KEPT: the header may have send(int &)
int tested(int a, int b) { return send(!(a == b)); } // KEPT: it may print the argument
int alone(int x) { return x + 4 - 4; } // FIXED: return x;
