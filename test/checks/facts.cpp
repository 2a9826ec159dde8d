// RUN: %expect %s --level=all -- -std=c++23

void use(int), bind(const unsigned &), may_throw();

int captured(unsigned n) {
  auto bump = [&] { n += 16; };
  if (n >= 16)
    return -1;
  bump();
  return n % 16; // KEPT: the lambda writes it
}

int bound(unsigned n) {
  const unsigned &alias = n;
  if (n >= 16)
    return -1;
  bind(alias);
  return n % 16; // KEPT: it has escaped
}

int caught(unsigned n) {
  try {
    may_throw();
    if (n >= 16)
      return -1;
  } catch (...) {
  }
  return n % 16; // KEPT: the handler skips the test
}

unsigned chosen(unsigned n, unsigned m) {
  use(n < m ? n : m);
  return n < 16 ? n % 16 + 1 : 0; // FIXED: n + 1
}

auto in_lambda = [](unsigned n) { return n < 16 ? n % 16 + 1 : 0u; }; // FIXED: n < 16 ? n + 1 : 0u

template <unsigned N> unsigned in_template(unsigned i) {
  if (i >= N)
    return 0;
  return i % N; // FIXED: return i;
}

int thrown(unsigned n) {
  try {
    may_throw();
    if (n < 16)
      throw n;
  } catch (...) {
    return n % 16; // KEPT: the call throws too
  }
  return -1;
}

struct Handler { [[noreturn]] virtual void fail(); };
int overridden(Handler &h, unsigned n) { if (n >= 16) h.fail(); return n % 16; } // KEPT: an override may return
__attribute__((analyzer_noreturn)) void complain();
int analysed(unsigned n) { if (n >= 16) complain(); return n % 16; } // KEPT: it does return
constexpr bool Lenient = false;
int assumed(unsigned n) { if (n >= 16) __builtin_assume(Lenient); return n % 16; } // KEPT: another build may be lenient
