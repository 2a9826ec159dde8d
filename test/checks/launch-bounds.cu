// RUN: %expect %s --level=all -- -x cuda -nocudainc -nocudalib --cuda-host-only
#include <__clang_cuda_builtin_vars.h>
#define KERNEL __attribute__((global))
#define BOUNDS(n) __attribute__((launch_bounds(n)))
#define THREADS 32

KERNEL BOUNDS(32) void bounded(int *p) { p[0] = (int)threadIdx.x % 32; } // FIXED: = (int)threadIdx.x;
KERNEL BOUNDS(64) void too_many(int *p) { p[0] = threadIdx.x % 32; } // KEPT: up to 63
KERNEL BOUNDS(THREADS) void by_macro(int *p) { p[0] = threadIdx.x % 32; } // KEPT: another build
KERNEL void any_launch(int *p) { p[0] = threadIdx.z / 64; } // FIXED: = 0
KERNEL void any_block(int *p) { p[0] = blockIdx.x % 1024; } // KEPT: there may be more
#ifdef LARGE
#define TUNED(n) __attribute__((launch_bounds(n * 4)))
#else
#define TUNED(n) __attribute__((launch_bounds(n)))
#endif
KERNEL TUNED(32) void chosen(int *p) { p[0] = threadIdx.x % 32; } // KEPT: another build
