// The width of a bit-field decides the type of what is computed from it.
// RUN: %expect %s --level=all -- -std=c++20

#ifndef WIDTH
#define WIDTH 32
#endif
struct Fields { unsigned named : WIDTH, small : 3, halved : sizeof(long) * 4; };

long long in_operand(Fields s, int c) { return (s.named - c) * 1u; } // KEPT: the difference may be an int
long long by_target(Fields s, int c) { return (s.halved - c) * 1u; } // KEPT: so may this one
long long deduced(Fields s, int c) { auto rest = s.named - c; return rest * 1u; } // KEPT: so may rest
long long stepped(Fields s, int c) { return (s.small++ - c) * 1u; } // KEPT: it is an int to GCC
long long labelled(Fields s, int c) { return ({ last: s.small; }) * 1u - c; } // KEPT: so is this
long long plain(Fields s, int c) { return (s.small - c) * 1; } // FIXED: return s.small - c;
