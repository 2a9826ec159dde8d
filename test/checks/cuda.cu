// RUN: %expect %s --level=all -- --cuda-device-only -nocudainc -nocudalib

#include <__clang_cuda_builtin_vars.h>

__attribute__((global)) void copy(float *out) {
  out[threadIdx.x / 32 * 32 + threadIdx.x % 32] = 0; // FIXED: out[threadIdx.x] = 0;
  out[threadIdx.x / 32 * 32 + threadIdx.y % 32] = 0; // KEPT: two coordinates
}
