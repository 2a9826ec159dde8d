// Below `all`, a statement is left alone if anything in it depends on an `#if`.
// RUN: %expect %s -- -std=c17

#ifdef SMOOTH
typedef float level;
#define API __attribute__((visibility("default")))
#define LIMIT 8
#else
typedef int level;
#define API
#define LIMIT 4
#endif
struct meter {
  int count;
#ifdef SMOOTH
  level filtered;
#endif
  level peak;
  int history[LIMIT];
};
API void show(level), tally(int);

level operand(struct meter *m) { return m->peak * 1; } // KEPT: its type is chosen
void argument(int n) { show(-1 * n); } // KEPT: so is the parameter's
level result(int n) { return -1 * n; } // KEPT: and the result's
int setting(int n) { return !(n < LIMIT); } // KEPT: and the macro

int equality(struct meter *m, int n) { return !(m->peak == n); } // FIXED: return m->peak != n;
int neighbour(struct meter *m) { return -1 * m->count; } // FIXED: return -m->count;
int element(struct meter *m, int i) { return -1 * m->history[i]; } // FIXED: return -m->history[i];
API void decorated(int n) { tally(-1 * n); } // FIXED: tally(-n);

#ifdef STRICT
#pragma STDC FENV_ACCESS ON
#endif
double quiets(double x) { return x * 1.0; } // KEPT: the product may raise an exception
