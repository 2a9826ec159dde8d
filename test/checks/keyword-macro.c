// A macro with parameters is invoked only by a parenthesis, which an edit must not bring.
// RUN: %expect %s --level=all -- -std=c17

#define return(x) return 2 * x
int invoked(int a, int b) { return !(a == b) + 3; } // KEPT: it would begin with a parenthesis
int stored(int a, int b) { int sum = !(a == b) + 3; return sum; } // FIXED: sum = (a != b) + 3;
#define LEAVE() return
int handed_on(int a, int b) { LEAVE() !(a == b) + a; } // KEPT: the other macro ends in its name
