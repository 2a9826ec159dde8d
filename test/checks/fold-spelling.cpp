// RUN: %rewrites %s --level=generated -- -std=c++17 -Wparentheses
#include <stdint.h>
struct Net {
  uint16_t bus;
  float value;
};
int peek(uint64_t);
int pick(int), pick(long);

void groups(float *out, int r, int c, float a, float b) { out[(((r * 9) + (c)))] = ((a + b) + (b * (-a) - a)); }
//> void groups(float *out, int r, int c, float a, float b) { out[r * 9 + c] = a + b + (b * -a - a); }

bool wanted(int a, int b, int c) { return ((a < b) && (b < c)) || ((a & (b + c)) == (a << (b + 1))); }
//> bool wanted(int a, int b, int c) { return (a < b && b < c) || (a & (b + c)) == a << (b + 1); }

int casts(const Net *n, uint32_t at) { return peek((uint64_t)at) + (0x3fu & (uint32_t)n->bus); }
//> int casts(const Net *n, uint32_t at) { return peek(at) + (0x3fu & n->bus); }

void pointers(Net *p, Net n, float *out, int k) { *(out + (k + 3)) = (*p).value + *&((&n)->value); }
//> void pointers(Net *p, Net n, float *out, int k) { out[k + 3] = p->value + n.value; }

void accumulates(float *sum, int i, float w) { sum[i * 7] = sum[i * 7] + w; }
//> void accumulates(float *sum, int i, float w) { sum[i * 7] += w; }

template <class T> inline void ignore(const T &) {}
int only_kept_alive(int a, int b) {
  bool _1 = a == 1;
  ignore(_1);
  return a * b;
}
//> template <class T> inline void ignore(const T &) {}
//> int only_kept_alive(int a, int b) {
//>   return a * b;
//> }

void another_order(float *sum, float a, float b) { *sum = *sum + a + b; }

int64_t widens_the_product(int a, int b) { return (int64_t)a * b; }

int chooses_an_overload(int a) { return pick((long)a); }

int narrows(int a) { return (uint8_t)a; }

// `long` may have 32 bits.
int64_t target_decides(long a, int b) { return (int64_t)a * b; }

int cell;
decltype(auto) is_a_reference() { return (cell); }

int read_later(const int &);
int binds_a_reference() {
  int t0 = cell;
  return read_later(t0);
}

int twice(int);
#define twice(v) 7
int stops_a_macro(int a) { return (twice)(a); }

#define SAMPLE float
double macro_is_the_type(float v) { return (SAMPLE)v; }
