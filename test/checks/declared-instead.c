// Another build may declare what this one has as a keyword or a system's macro.
// RUN: %expect %s --level=all -- -std=c17
// RUN: %expect %s --level=all -- -std=c23

#ifdef BARE
typedef int bool;
static unsigned errno;
#else
#include <errno.h>
#include <stdbool.h>
#endif
int by_bool(bool b) { return b % 2; } // KEPT: it may be 4
long by_errno(void) { return (errno - 1) * 4 / 2; } // KEPT: it may wrap
int built_in(_Bool b) { return b % 2; } // FIXED: return b;

#ifdef BARE
typedef unsigned note;
#else
void note(int);
#endif
int by_call(int x) {
  {
    note(x);
    x = 1;
    return x > -5 && x > 0; // KEPT: the call may declare an unsigned x
  }
}
