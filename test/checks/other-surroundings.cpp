// In another build, what takes a value may be a class, a reference or an overload set.
// RUN: %expect %s --level=all -- -std=c++20

struct Fixed { Fixed(int); Fixed(unsigned char); };
struct Plain { void put(int); };
struct Exact { void put(int); void put(unsigned char); };

#ifdef EXACT
using Number = Fixed;
using Argument = unsigned &;
using Sink = Exact;
#else
using Number = int;
using Argument = unsigned;
using Sink = Plain;
#endif
void take(Argument), copy(unsigned);

Number returned(unsigned char c) { return c % 256; } // KEPT: another constructor
Number alike(int n) { return n + 1 + 2; } // FIXED: return n + 3;
void assigned(Number &n, unsigned char c) { n = c % 256; } // KEPT: another constructor
void member(Sink s, unsigned char c) { s.put(c % 256); } // KEPT: another overload
void known(Plain s, unsigned char c) { s.put(c % 256); } // FIXED: s.put(c);
void bound(unsigned n) { take(n * 1); } // KEPT: it may bind to n

unsigned passed(unsigned slot) {
  if (slot >= 8)
    return 0;
  take(slot);
  return slot % 8; // KEPT: the call may write it
}

unsigned aliased(unsigned slot) {
  if (slot >= 8)
    return 0;
  Argument other = slot;
  other += 9;
  return slot % 8; // KEPT: the sum may write it
}

unsigned copied(unsigned slot) {
  if (slot >= 8)
    return 0;
  copy(slot);
  return slot % 8; // FIXED: return slot;
}
