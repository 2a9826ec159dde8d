// A check that is off is not done by another one either.
// RUN: %expect %s --level=all --checks=-*,fold-identity -- -std=c17

int only(int x) { return (x + 1 + 2) * 1; } // FIXED: return x + 1 + 2;
int none(int x) { return x + 2 * 3; } // KEPT: fold-constant is off
double buried(double x) { return 1 / 2 * x; } // KEPT: nor is it folded
