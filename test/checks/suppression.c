// RUN: %expect %s --level=all -- -std=c17

int bare(int x) { return x * 1; } /* NOLINT */ // KEPT: all checks
int named(int x) { return x * 1; } /* NOLINT(misc-x, fold-identity) */ // KEPT: named
int glob(int x) { return x * 1; } /* NOLINT(fold-id*) */ // KEPT: a glob
int other(int x) { return x * 1; } /* NOLINT(fold-index) */ // FIXED: return x;
int empty(int x) { return x * 1; } /* NOLINT() */ // FIXED: return x;
int word(int x) { return x * 1; } /* NOLINTER */ // FIXED: return x;
// NOLINTNEXTLINE(fold-*)
int next(int a, int b, int c) { return a / b * c; } // KEPT: the line before
int later(int x) { return x * 1; } // FIXED: return x;
// NOLINTBEGIN(fold-identity)
int inside(int x) { return x * 1; } // KEPT: in the block
int unnamed(void) { return 2 + 3; } // FIXED: return 5;
// NOLINTEND(fold-identity)
int outside(int x) { return x * 1; } // FIXED: return x;
#define RATIO(a, b) ((a) / (b) * 100)
int use(int a, int b) { return RATIO(a, b); } /* NOLINT */ // KEPT: where it is used
// NOLINTBEGIN
int unclosed(int x) { return x * 1; } // FIXED: return x;
// NOLINTBEGIN(fold-identity)
// NOLINTBEGIN(fold-constant)
int both(int x) { return x * 1; } /* NOLINT(fold-index) */ // KEPT: the outer block
// NOLINTEND(fold-constant)
int outer(int x) { return x * 1; } // KEPT: the outer block goes on
int inner(void) { return 2 + 3; } // FIXED: return 5;
// NOLINTEND(fold-identity)
