// A macro that advances `__COUNTER__` is expanded as often as before.
// RUN: %rewrites %s --level=generated --assume=one-build -- -std=c17
#define FIRST(x, id) x
#define WITH_ID(x, id) FIRST(x, id)
#define NUMBERED WITH_ID(2, __COUNTER__)
#define PLAIN WITH_ID(2, 0)

int numbered(int a) {
  int t1 = NUMBERED;
  return a;
}

int plain(int a) {
  int t1 = PLAIN;
  return a;
}
//> int plain(int a) {
//>   return a;
//> }
