// The tests that `fold-constant-condition` finds settled by their types or their form.
// RUN: %expect %s --checks=-*,fold-constant-condition -- -std=c17 --target=aarch64-linux-gnu -Wno-parentheses

enum kind { NONE, FILE_, LINK, PIPE };
#define READY 0x20
#define VERBOSE 1
#define OTHER_NAME LINK
#ifdef WIDE
typedef long count_t;
#else
typedef unsigned count_t;
#endif
struct item { unsigned size; int kind; double weight; };
long receive(void);
int next(void);
unsigned measure(void);

int stored(void) {
  unsigned got = receive();
  if (got < 0) // WARNS(fold-constant-condition): where 'receive()' should give -1, the test sees 4294967295
    return 1;
  return 0;
}
int in_place(struct item *p) { return (p->size = receive()) >= 0; } // WARNS: always true: 'p->size' has the unsigned type
int narrow(void) {
  unsigned char c;
  while ((c = next()) != -1) // WARNS: the test sees 255
    continue;
  return 0;
}
int converted(void) {
  unsigned got = receive();
  return got == -1; // KEPT: the -1 wraps too
}
int difference(unsigned a, unsigned b) { return a - b < 0; } // WARNS: never true: 'a - b' has the unsigned type
void countdown(unsigned n) {
  for (unsigned i = n; i >= 0; i--) // WARNS: where 'i--' should give -1
    next();
}
int bounded(unsigned last) {
  unsigned at = next();
  return at < 0 || at > last; // KEPT: the other bound catches it
}
int never_signed(unsigned n) { return n < 0; } // KEPT: only needless
int measured(void) {
  unsigned size = measure();
  return size < 0; // KEPT: no sign was lost
}
int masked(void) {
  unsigned low = next() & 7;
  next();
  return low >= 0; // KEPT: nor here
}
int plain_char(void) {
  char c = next();
  return c < 0; // KEPT: signed on other targets
}
int chosen(void) {
  count_t n = receive();
  return n < 0; // KEPT: signed in another build
}

int chained(int x) { return 0 < x < 10; } // WARNS: always true: '0 < x' is only 0 or 1
int negated(int x) { return !x == LINK; } // WARNS: never true: '!x' is only 0 or 1
int as_flag(int x) { return (x > 3) == VERBOSE; } // KEPT: either may be true
int itself(struct item *p) { return p->kind != p->kind; } // WARNS: never true: 'p->kind' is compared with itself
int is_nan(struct item *p) { return p->weight != p->weight; } // KEPT: true for a NaN
int two_calls(void) { return next() == next(); } // KEPT: two values

int listed(int k) { return k == FILE_ || LINK; } // WARNS: was 'k == LINK' meant?
int excluded(int k) { return k != LINK && PIPE; } // WARNS: was 'k != PIPE' meant?
int has_bit(int flags) { return flags && READY; } // WARNS: was 'flags & READY' meant?
int switched(int k) { return k == LINK || VERBOSE; } // KEPT: a switch
int configured(int k) { return k > 3 && READY; } // KEPT: a setting that may be 0

int branches(struct item *p, int other) {
  if (p->kind == FILE_ || p->kind == LINK)
    return 1;
  else if (other)
    return 2;
  else if (p->size && p->kind == LINK) // WARNS: an earlier branch already takes 'p->kind == LINK'
    return 3;
  else if (p->kind == OTHER_NAME) // KEPT: equal in this build only
    return 4;
  else if (next())
    return 5;
  else if (p->kind == FILE_) // KEPT: the call may have changed it
    return 6;
  return 0;
}
int narrower_first(struct item *p) {
  if (p->kind == LINK && p->size)
    return 1;
  else if (p->kind == LINK) // KEPT: it takes the rest
    return 2;
  return 0;
}
