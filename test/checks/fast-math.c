// A pragma takes back what the command line allows.
// RUN: %expect %s --level=all -- -std=c17 -ffast-math

double loose(double x, int c) { return c ? 1.0 : x + 1e20 - 1e20; } // FIXED: c ? 1.0 : x;
#pragma float_control(precise, on)
double strict(double x, int c) { return c ? 1.0 : x + 1e20 - 1e20; } // KEPT: the sum rounds
