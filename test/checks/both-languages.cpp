// A header that tests __cplusplus may also be compiled as C, which lacks `true`.
// RUN: %expect %s --level=all -- -std=c++17

#ifdef __cplusplus
extern "C" {
#endif
int ordered(void) { return 1 < 2; } // KEPT: it would be true
#define SAME(v) (v)
int argument(void) { return SAME(1 < 2); } // KEPT: so it would here
int same(int x) { return x * 1; } // FIXED: return x;
#ifdef __cplusplus
}
#endif
