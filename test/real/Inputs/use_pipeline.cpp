// Prints what Halide's pipeline computes on images of several sizes and origins.
#include "pipeline.cpp"

static void run(int Width, int Height, int Origin) {
  static int32_t In[64 * 64], Out[64 * 64];
  for (unsigned I = 0; I < 64 * 64; ++I)
    In[I] = int32_t(I * 2654435761u) >> 16;
  halide_dimension_t Shape[] = {{Origin, Width, 1}, {-Origin, Height, Width}};
  halide_buffer_t From = {}, To = {};
  From.type = To.type = halide_type_t(halide_type_int, 32);
  From.dimensions = To.dimensions = 2;
  From.dim = To.dim = Shape;
  From.host = reinterpret_cast<uint8_t *>(In);
  To.host = reinterpret_cast<uint8_t *>(Out);
  if (pipeline(&From, &To) != 0)
    __builtin_abort();
  for (int I = 0; I < Width * Height; ++I)
    printf("%d%c", Out[I], (I + 1) % Width ? ' ' : '\n');
}

int main() {
  for (int Size = 8; Size < 64; Size += 11)
    for (int Origin = -21; Origin < 30; Origin += 7)
      run(Size, 67 - Size, Origin);
}
