// An argument is edited if its macro treats it as a value in every build.
// RUN: %expect %s --level=all -- -std=gnu17

#include <assert.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define AT(p, i) p[i]
#define CALL(v) take(1, v, 2)
#define BYTES(words) words * 4
#define HALF_OPEN(v) ((v) + v)
#define SHOW(e) (sizeof #e + (e))
#define QUOTE(e) #e
#define SHOW_INSIDE(e) (sizeof QUOTE(e) + (e))
#define FORWARD(v) MAX(v, 1)
#define ALIAS MAX
#define ANY(...) take(__VA_ARGS__)
#define SIZED(v) (sizeof(v) + (v))
#define TYPED(v) ({ __typeof__(v) copy = (v); copy + sizeof copy; })
#define SHADOW(v) ((v) + ({ float x = 0.1f; (int)(v); }))
#define SPLICED(v) ((v) +\
v)
#define MAYBE_TEXT(v) trace(v)
#define ONE 1
int take(int, int, int), trace(int);
#ifdef DEBUG
#define LOG(v) sizeof #v
#define trace(v) sizeof #v
#define OVERRIDDEN(v) sizeof #v
#else
#define LOG(v) (v)
#endif
#ifndef OVERRIDDEN
#define OVERRIDDEN(v) (v)
#endif

int both(int x, int y) { return MAX(x * 1, y + 2 + 3); } // FIXED: return MAX(x, y + 5);
int element(int *p, int i, int n) { return AT(p, i / n * n + i % n); } // FIXED: return AT(p, i);
int argument(int x) { return CALL((x + 0) * 3); } // FIXED: return CALL(x * 3);
int inner(int x) { return MAX(take(x + 0, 0x10 + 0x01, 0), 1); } // FIXED: return MAX(take(x, 0x11, 0), 1);
int outer(int x) { return MAX(x + 0, 1) * 1; } // FIXED: return MAX(x, 1);

int torn(int n) { return BYTES(2 * 3 * n); } // KEPT: the parameter has no parentheses
int torn_once(int n) { return HALF_OPEN(n * 1); } // KEPT: one use has no parentheses
int spliced(int n) { return SPLICED(n * 1); } // KEPT: nor has this
int text(int n) { return SHOW(n * 1); } // KEPT: the text is a value
int text_inside(int n) { return SHOW_INSIDE(n * 1); } // KEPT: so it is for another macro
int text_outside(int n) { return SHOW(MAX(n * 1, 1)); } // KEPT: and for the macro round it
int forwarded(int n) { return FORWARD(n * 1); } // KEPT: another macro takes it
int aliased(int n) { return ALIAS(n * 1, 1); } // KEPT: a macro names the macro
int variadic(int n) { return ANY(n * 1, 1, 1); } // KEPT: the arguments are a list of tokens
int sized(short s) { return SIZED(s + 0); } // KEPT: one copy shows its type
int typed(short s) { return TYPED(s + 0); } // KEPT: so does one here
int shadowed(int x, int y) { return SHADOW(x + y - y); } // KEPT: one copy has a float
int named(int n) { return MAX(n * ONE, 1); } // KEPT: another build has another value
int narrow(long long v) { return MAX((long)v == v, 0); } // KEPT: long may have 32 bits
int wide(long v) { return MAX((long)(int)v == v, 0); } // KEPT: or 64
int chosen(int n) { return LOG(n * 1); } // KEPT: another build takes the text
int overridden(int n) { return OVERRIDDEN(n * 1); } // KEPT: so it does here
int callee(int n) { return MAYBE_TEXT(n * 1); } // KEPT: and here
void asserted(int n) { assert(n * 1); } // KEPT: the message has the text

#define SAME(v) (v)
#define TWICE(v) ((v) + (v))
#ifdef DEBUG
#undef TWICE
#define SHIFTED
#endif
int removed(int n) { return TWICE(n * 1); } // KEPT: it may be no macro
long continued(int i) {
  return SAME(i * 1L) // KEPT: another build shifts it
#ifdef SHIFTED
         << 40
#endif
      ;
}
