// RUN: %expect %s --checks=-*,fold-constant-condition -- -std=c17

#define FIRST 8
#define LAST 4
#define NONE 0
#define READY 0x20
enum mode { OFF, SLOW, FAST };
struct item { int slot; };
int next(void);

int empty(int n) { return n < 0 && n > 5; } // WARNS(fold-constant-condition): with n = -1 only the first holds, and with n = 6 only the second
int full(int m) { return m != 2 || m != 1; } // WARNS: always true: every value of 'm'
int mirrored(int c) { return 'a' <= c || c <= 'z'; } // WARNS: always true
int apart(struct item *p, int k) { return p->slot >= FIRST && k && p->slot < 0; } // WARNS: never true
int names(enum mode m) { return m == SLOW && m == FAST; } // WARNS: never true
int real(double x) { return x > 1.5 && x < -1.5; } // WARNS: never true
int truth(int n) { return !n && n > 3; } // WARNS: never true
int range(int n) { return n > 0 && n < 5; } // KEPT: some values pass
int one(int n) { return n >= 5 && n <= 5; } // KEPT: one value passes
int between(double x) { return x > 1 && x < 2; } // KEPT: floats lie between
int limits(int n) { return n >= FIRST && n <= LAST; } // KEPT: other builds have other limits
int no_slots(int n) { return n >= 0 && n < NONE; } // KEPT: a count may be 0
int calls(void) { return next() < 0 && next() > 5; } // KEPT: two values
int changed(int n) { return n < 0 && (n = next()) && n > 5; } // KEPT: it changes in between
int device(volatile int *p) { return *p == 1 && *p == 2; } // KEPT: it is read twice

int twice(int x, int y, int w) { return x >= w || y < 0 || x >= w; } // WARNS: 'x >= w' is tested twice
int pointer(int *p, int *q) { return p && p; } // WARNS: tested twice
int aliases(int n) { return n == NONE || n == OFF; } // KEPT: equal in this build only

int stray(unsigned v) { return (v & 0x30) == 3; } // WARNS: 3 has a bit outside the mask 0x30
int shifted(int v) { return (v & 1 << 7) != 1; } // WARNS: always true
int forced(int v) { return (v | READY) != 0; } // WARNS: was '&' meant?
int bare(int v) { return v | READY ? 1 : 2; } // WARNS: cannot be 0
int field(unsigned v) { return (v & 0x30) == 0x10; } // KEPT: inside the mask
int absent(unsigned v) { return (v & NONE) == 1; } // KEPT: a feature that is left out

int arms(int c, int n) { return c ? n + 1 : (n + 1); } // WARNS: both arms of '?:' are 'n + 1'
int settings(int c) { return c ? NONE : OFF; } // KEPT: equal in this build only

int drain(int *stack) {
  int depth = 0, sum = 0;
  while (depth > 0) { // WARNS: this loop never runs: 'depth' only falls from '0'
    depth--;
    sum += stack[depth];
  }
  return sum;
}
int guarded(int n) {
  if (n < 0)
    return 0;
  if (n == -1) // WARNS: never true: an earlier test has ruled out 'n < 0'
    return 1;
  if (n >= 0) // KEPT: needless, but it keeps nothing from running
    return 2;
  return 3;
}
int clamp(unsigned v) {
  unsigned low = v & 0x7f;
  return low > 200 ? 200 : low; // WARNS: never true: 'low' is 'v & 0x7f'
}
int reloaded(int n) {
  if (n < 0)
    return 0;
  n = next();
  return n < 0 ? 1 : 2; // KEPT: it has a new value
}
int named(unsigned v) {
  unsigned low = v & 3;
  return low > FIRST ? 1 : 2; // KEPT: a named limit may change
}

int turned_round(int n) { return n < 10 || n < 90; } // WARNS(fold-constant-condition): 'n < 10' has no effect
int outside_range(int n) { return n < 10 || n > 90; } // KEPT: a range
#define LEAST 10
int named_least(int n) { return n < LEAST || n < 90; } // KEPT: the name may be the larger

unsigned short fetch(void);
int lost_error(int status) {
  if (status < 0)
    return 2;
  status = fetch();
  if (status == -1) // WARNS: holds the result of 'fetch', which has the type 'unsigned short'
    return 1;
  return 0;
}

int forgot(int status) {
  if (status < 0)
    return 1;
  next();
  if (status < 0) // WARNS: it repeats an earlier test
    return 2;
  return 0;
}
int each_case(int count, int command) {
  if (count < 3)
    return 1;
  switch (command) {
  case 1:
    if (count < 3) // KEPT: each case checks for itself
      return 2;
  }
  return 0;
}
int in_field(unsigned word) {
  unsigned number = word & 15;
  return number > 15 ? -1 : 0; // KEPT: a routine check of a field
}
#define NEXT_BYTE (unsigned char)next()
int at_end(void) {
  int byte = NEXT_BYTE;
  return byte < 0 ? 1 : 2; // WARNS: 'byte' is 'NEXT_BYTE', which has the type 'unsigned char'
}
