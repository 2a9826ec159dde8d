// RUN: %expect %s --level=all -- -cl-std=CL2.0

float4 ones(float4 v) { return v * (float4)(1.0f, 1.0f, 1.0f, 1.0f); } // FIXED: return v;
int4 nested(int4 v) { return v * (int4)((int2)(1, 1), 1, 1); } // FIXED: return v;
int2 lanes(void) { return (int2)(1, 2) + (int2)(10, 20); } // FIXED: return (int2)(11, 22);
int masked(void) { return 1 << 33; } // KEPT: OpenCL masks the count
kernel void copy(global float *out, uint w) {
  out[get_global_id(0) / w * w + get_global_id(0) % w] = 0; // FIXED: out[get_global_id(0)] = 0;
}
float4 splat(float4 v) { return v * (float4)(1.0f); } // FIXED: return v; }
float4 kept(float4 v, float y) { return v * (float4)(y) * 1.0f; } // FIXED: return v * (float4)(y); }
int2 last(void) { return (int2)(1, 2) + (int2)(1); } // FIXED: return (int2)(2, 3); }
int4 chosen(int4 c, short x, short y) { return c ? x + 0 : y; } // KEPT: the lanes must be as wide as those of c
int guarded(int a, int b) { int q = a / b; return b == 0 ? -1 : q; } // KEPT: dividing by zero goes on here
