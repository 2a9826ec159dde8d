// `##` can select code by a macro's value, or make the name of a chosen macro.
// RUN: %expect %s --level=all -- -std=c17

#define WIDE 0
#define PASTE(a, b) a##b
#define CAT(a, b) PASTE(a, b)
#define BARE(...) __VA_ARGS__
#define IF0(yes, no) BARE no
#define IF1(yes, no) BARE yes
#define SELECT(value, yes, no) CAT(IF, value)(yes, no)
#define JOIN(a, b) a##b
#define APPLY(macro, a, b) macro(a, b)
#define MEMORY(kind) MEMORY_##kind
#ifdef DEVICE
#define MEMORY_io volatile
#else
#define MEMORY_io
#endif

SELECT(WIDE, (typedef double number), (typedef int number));
int by_typedef(number a, number b) { return a + b - b; } // KEPT: the sum may round
struct sample { SELECT(WIDE, (double value;), (int value;)) };
int by_field(struct sample *s, int b) { return !(s->value < b); } // KEPT: NaNs
SELECT(WIDE, (volatile), ()) int status;
int by_qualifier(void) { return status > 3 && status > 5; } // KEPT: two reads
int by_operator(int a, int b) { return SELECT(WIDE, (3 *), ()) !(a == b); } // KEPT: 3 * a
int level;
int by_local(int b) {
  SELECT(WIDE, (double level = 0.0 / 0.0;), ())
  return !(level < b); // KEPT: NaNs
}
APPLY(JOIN, IF, WIDE)((typedef double passed), (typedef int passed));
int by_passing(passed a, passed b) { return a + b - b; } // KEPT: the sum may round
struct device { MEMORY(io) int status; };
int by_name(struct device *d) { return d->status > 3 && d->status > 5; } // KEPT: two reads

int apart(int a, int b) { return a + b - b; } // FIXED: return a;
