// A macro that is empty or absent here may be code in another build.
// RUN: %expect %s --level=all -- -std=c17

#ifdef FIRMWARE
#define REGISTER volatile
#define SCALED *gain
#define ADVANCE() (slot += 9)
#define WHEN_CHECKED if (0)
#define TRACE(text) print(text)
#define WIDTH 3 + 1
#define EXPORT __attribute__((visibility("default")))
#define record(x) print(#x)
#define halt() ((void)0)
#else
#define REGISTER
#define SCALED
#define ADVANCE()
#define WHEN_CHECKED
#define TRACE(text)
#define WIDTH 4
#define EXPORT
void record(int);
#endif
_Noreturn void halt(void);

struct timer { REGISTER unsigned count; unsigned limit; };
unsigned twice(struct timer *t) { return t->count / 4 * 4 + t->count % 4; } // KEPT: two reads
unsigned plain(struct timer *t) { return t->limit / 4 * 4 + t->limit % 4; } // FIXED: return t->limit;

int after(int n, int gain) { return n + 1 + 2 SCALED; } // KEPT: it may be 2 * gain
int loose(int n) { return n / WIDTH * WIDTH + n % WIDTH; } // KEPT: it may be n / 3 + 1
void quoted(int n) { record(n + 1 + 2); } // KEPT: the text may be printed
EXPORT int exported(unsigned char c) { return c % 256; } // FIXED: return c;

unsigned written(unsigned slot) {
  if (slot >= 8)
    return 0;
  ADVANCE();
  return slot % 8; // KEPT: the macro may write it
}

unsigned skipped(unsigned slot) {
  WHEN_CHECKED if (slot >= 8) return 0;
  return slot % 8; // KEPT: the guard may not run
}

unsigned returns(unsigned slot) {
  if (slot >= 8)
    halt();
  return slot % 8; // KEPT: the call may be a macro that does nothing
}

unsigned traced(unsigned slot) {
  if (slot >= 8)
    return 0;
  TRACE("in range");
  return slot % 8; // FIXED: return slot;
}
