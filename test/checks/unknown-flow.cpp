// Facts come only from functions whose every construct the graph is known to model.
// RUN: %expect %s --level=all -- -std=gnu++20

[[noreturn]] void stop();
extern void (*handler)() __attribute__((noreturn));
#define GIVE_UP() handler()
int pair(int, unsigned);
using Lanes = int __attribute__((ext_vector_type(2)));

unsigned automatic(unsigned i) {
  unsigned checked = i < 4 ? i : throw 0;
  return checked + i % 4; // FIXED: checked + i;
}
unsigned once(unsigned i) {
  static unsigned checked = i < 4 ? i : throw 0;
  return checked + i % 4; // KEPT: later calls skip the test
}
unsigned statement(unsigned i) {
  i < 4 || (stop(), false);
  return i % 4; // FIXED: return i;
}
int unsequenced(unsigned i) {
  return pair(i < 4 ? 0 : throw 0, i % 4); // KEPT: either argument may come first
}
unsigned header(unsigned i, int n) {
  while (n > 0) {
    for (; ({ if (i > 3) break; n > 5; }); --n) {}
    return i % 4; // KEPT: compilers disagree on which loop ends
  }
  return 0;
}
unsigned pointer(unsigned i) {
  if (i > 3)
    GIVE_UP();
  return i % 4; // KEPT: the macro may do nothing
}
Lanes eager(unsigned i, Lanes v) {
  return i < 4 && (v + pair(0, i % 4)); // KEPT: both sides are evaluated
}
unsigned closure(unsigned i) {
  if (i > 3)
    return 0;
  pair([] { return 1; }(), 0);
  return i % 4; // FIXED: return i;
}
template <unsigned &Bound> unsigned reference(unsigned i) {
  if (i >= Bound)
    return 0;
  pair(0, 0);
  return i % Bound; // KEPT: the call may change it
}
