// With one build, types and declarations are as they were parsed. A message names
// the assumption only if the fix needs it.
// RUN: %expect %s --level=all --assume=one-build -- -std=c17 --target=x86_64-linux-gnu
// RUN: not clang-fold --level=all --assume=one-build %s -- --target=x86_64-linux-gnu \
// RUN:   | grep "can be simplified to 'n' \["

#ifdef SMOOTH
typedef double level;
void reject(void);
#else
typedef int level;
_Noreturn void reject(void);
#endif

level kind(level a, level b) { return a + b - b; } // FIXED: return a;  | assuming one-build
int fits(long long v) { return (long)v == v; } // FIXED: return 1;  | assuming one-build
int is_ascii(char c) { return c <= 127; } // FIXED: return 1;  | assuming one-build
level needless(level n) { return n * 1; } // FIXED: return n;

unsigned exits(unsigned i) {
  if (i > 15)
    reject();
  return i % 16; // FIXED: return i;  | assuming one-build
}

unsigned skipped(unsigned i) {
  if (i > 15)
    return 0;
#ifdef SMOOTH
  i *= 2;
#endif
  return i % 16; // FIXED: return i;  | assuming one-build
}
