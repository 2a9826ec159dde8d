// What old C takes for an `int`, another build may declare as something else.
// RUN: %expect %s --level=all -- -std=gnu89

#ifdef SMOOTH
double reading();
#endif
int by_call(int b) { return !(reading() < b); } // KEPT: NaNs

int by_parameter(a, b)
#ifdef SMOOTH
double a;
#endif
int b;
{ return !(a < b); } // KEPT: NaNs

int declared(a, b) int a, b; { return !(a < b); } // FIXED: return a >= b;
