// Nothing in these types shows that another build has others.
// RUN: %expect %s --level=all -- --target=x86_64-linux-gnu

#include <sys/stat.h>
#include <wchar.h>
int device(struct stat *s) { return s->st_dev / 8 * 8 + (s->st_dev & 7); } // KEPT: signed in newlib
long long links(struct stat *s, int b) { return s->st_nlink - 1u + b + 1u; } // KEPT: a short in newlib
int found(wchar_t *s) { return *wmemchr(s, 61, 4) * 2 / 2; } // KEPT: unsigned on ARM
int word(int x __attribute__((mode(pointer))), unsigned u) { return x + u > -3 && x + u > 5; } // KEPT: the target sets its width

float level;
int steps;
#ifdef SMOOTH
#pragma push_macro("level")
#endif
#define level steps
#pragma pop_macro("level")
float restored(void) { return level + 4 - 4; } // KEPT: it may be the float
