// In C++, another build may bind a reference to a variable, or catch what this one does not.
// RUN: %expect %s --level=all -- -std=c++20 -fno-exceptions

#ifdef SHARED
using Held = unsigned &;
struct Source { void operator>>(unsigned &); };
#else
using Held = unsigned;
using Source = unsigned;
#endif
struct Holder { Held value; };
template <bool> struct Pick { using type = unsigned; };
template <> struct Pick<true> { using type = unsigned &; };
constexpr bool Binds = false;

int braces(unsigned i) { if (i < 8) { Held r{i}; r += 8; return i % 8; } return 0; } // KEPT: r may be i
int member(unsigned i) { if (i < 8) { Holder h{i}; h.value += 8; return i % 8; } return 0; } // KEPT: so may h.value
int either(unsigned i, unsigned j, bool c) { if (i < 8) { Held r = c ? i : j; r += 8; return i % 8; } return 0; } // KEPT: r may be i
int cast(unsigned i) { if (i < 8) { auto &&r = static_cast<Held>(i); r += 8; return i % 8; } return 0; } // KEPT: r may be i
int read(unsigned i, Source s) { if (i < 8) { (void)(s >> i); return i % 8; } return 0; } // KEPT: it may be an input
int picked(unsigned i) { if (i < 8) { Pick<Binds>::type r{i}; r += 8; return i % 8; } return 0; } // KEPT: Binds may change
int copied(unsigned i) { if (i < 8) { unsigned r{i}; r += 8; return i % 8; } return 0; } // FIXED: return i;
int computed(unsigned i) { if (i < 8) { Source s{i + 1}; (void)s; return i % 8; } return 0; } // FIXED: return i;
struct Counter {
  Held count;
  unsigned slot;
  Counter(unsigned i) : count(i) { if (i < 8) { count += 8; slot = i % 8; } } // KEPT: count may be i
};

struct Fatal {
#ifndef SHARED
  [[noreturn]]
#endif
  Fatal();
};
int constructs(unsigned i) { if (i >= 8) Fatal(); return i % 8; } // KEPT: it may return

#ifndef __cpp_exceptions
#define try
#define catch(x) if (0)
#endif
void work();
int caught(unsigned i) { try { work(); if (i >= 8) return 0; } catch (...) {} return i % 8; } // KEPT: work may throw
