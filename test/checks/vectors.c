// RUN: %expect %s --level=all -- -std=c17 -fenable-matrix

typedef int i4 __attribute__((ext_vector_type(4)));

typedef float f4 __attribute__((ext_vector_type(4)));
typedef int v4 __attribute__((vector_size(16)));
typedef float g4 __attribute__((vector_size(16)));
typedef float m2 __attribute__((matrix_type(2, 2)));

f4 splat(f4 v) { return v * (f4)(1.0f); } // FIXED: return v;
f4 scalar(f4 v) { return v / 1; } // FIXED: return v;
v4 partial(v4 v) { return v + (v4){0}; } // FIXED: return v;
v4 not_ones(v4 v) { return v * (v4){1}; } // KEPT: the other lanes are 0

i4 swizzle(i4 v) { return v + ((i4){0, 7, 0, 7}).xzxz; } // FIXED: return v;
v4 shuffle(v4 v) { return v * __builtin_shufflevector((v4){1, 2}, (v4){3, 1}, 0, 5, 5, 0); } // FIXED: return v;
f4 converted(f4 v) { return v * __builtin_convertvector((i4){1, 1, 1, 1}, f4); } // FIXED: return v;
g4 bit_cast(g4 v) { return v * (g4)(v4){1, 1, 1, 1}; } // KEPT: those bits are not 1.0
g4 signed_zero(g4 v) { return v + (g4){0}; } // KEPT: -0.0 + 0.0 is 0.0
g4 mixed_zeros(g4 v) { return v - (g4){0.0f, -0.0f}; } // KEPT: one lane is -0.0
f4 broadcast(float x) { return x * (f4){1, 1, 1, 1}; } // KEPT: x is a scalar
v4 lanes(void) { return (v4){1, 2, 3, 4} * (v4){10, 10, 10, -1}; } // FIXED: (v4){10, 20, 30, -4};
v4 undefined(void) { return (v4){1, 2, 3, 4} / (v4){1}; } // KEPT: it divides by zero
m2 scaled(m2 m) { return 1 * m / 1; } // FIXED: return m;
m2 negated(m2 m) { return m * -1; } // KEPT: matrices have no unary minus
m2 product(m2 m, m2 n) { return m * n; } // KEPT: not lane by lane

i4 from_bool(_Bool b) { i4 v = b + 0; return v; } // KEPT: a bool would fill the lanes with -1
v4 beside(v4 v, _Bool b) { return v * (b ? 1 : 0); } // KEPT: GCC takes no bool there
void added(v4 *v, _Bool b) { *v += b + 0; } // KEPT: nor here
typedef int v2 __attribute__((vector_size(8)));
v2 reinterpreted(int x) { return (v2)(x * 1LL); } // KEPT: the sizes must agree
v4 digraphs(void) { return (v4)<%1, 2, 3, 4%> + 1; } // KEPT: not braces
struct flags { unsigned some : 3; };
v4 by_field(v4 v, struct flags f) { return v * (f.some + 0); } // KEPT: Clang takes no bit-field there
