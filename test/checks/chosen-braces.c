// Another build's braces may move a declaration that no `#if` encloses.
// RUN: %expect %s -- -std=c17
// RUN: %expect %s --level=all -- -std=c17

#ifdef WIDE
#define BEGIN_LINKAGE extern "C" {
#define BEGIN_SHARED volatile struct {
#define END_SHARED };
#else
#define BEGIN_LINKAGE
#define BEGIN_SHARED
#define END_SHARED
#endif

struct split {
  int id;
#ifdef WIDE
  double value;
};
struct rest {
  int id;
#endif
  int value;
};
int in_split(struct split *s) { return s->value + 4 - 4; } // KEPT: it may be a double

struct shared { BEGIN_SHARED int first; int value; int last; END_SHARED };
int in_shared(struct shared *s) { return s->value > 3 && s->value > 5; } // KEPT: it may be volatile

void either(int a, int b) {
#ifdef WIDE
  if (a) {
#else
  if (b) {
#endif
  }
}
BEGIN_LINKAGE
int other;
struct firm { int value; };
int in_firm(struct firm *s) { return s->value + 4 - 4; } // FIXED: return s->value;

#ifdef WIDE
double level;
struct globals {
#endif
int before;
int level;
int after;
#ifdef WIDE
};
#endif
int of_global(void) { return level + 4 - 4; } // KEPT: it may be the double
