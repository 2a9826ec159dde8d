// Another build may include the library's macro, which quotes its argument.
// RUN: %expect %s --level=all --

#ifdef HOSTED
#include <assert.h>
#else
void assert(int);
#endif
void expect(int);

void quoted(int a, int b) { assert(!(a == b)); } // KEPT: the message would change
void plain(int a, int b) { expect(!(a == b)); } // FIXED: expect(a != b);
