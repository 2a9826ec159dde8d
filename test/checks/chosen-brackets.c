// An #if can change a type from between square brackets.
// RUN: %expect %s --level=all -- -std=c23

#ifdef SMALL
#define MODE HI
#define LANES gnu::vector_size(16)
#define QUALIFIER volatile
#define COUNT 2
#else
#define MODE SI
#define LANES
#define QUALIFIER
#define COUNT 4
#endif

[[gnu::mode(MODE)]] unsigned counter;
[[gnu::mode(SI)]] unsigned firm;
typedef int lane [[LANES]];
int by_mode(void) { return counter > -3 && counter > 5; } // KEPT: it may be promoted to int
int by_fixed_mode(void) { return firm > 3 && firm > 5; } // FIXED: return firm > 5;
lane by_lanes(int a, lane n) { return a / n * n + a % n; } // KEPT: it may be a vector
int by_qualifier(int a[QUALIFIER 2]) { return a[0] > 3 && a[0] > 5; } // KEPT: it may be read twice
int by_bound(int a[COUNT]) { return a[0] > 3 && a[0] > 5; } // FIXED: return a[0] > 5;
