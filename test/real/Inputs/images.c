// Writes a picture as PNG and as JPEG, reads each back, and prints all four.
#include <stdio.h>
#include <stdlib.h>

#include "stb_image.h"
#include "stb_image_write.h"

enum { Width = 101, Height = 67 };

static unsigned char Encoded[1 << 20];
static int Length;

static void append(void *Context, void *Data, int Size) {
  for (int I = 0; I < Size; ++I)
    Encoded[Length++] = ((unsigned char *)Data)[I];
}

static void readBack(int Channels) {
  int X, Y, Stored;
  unsigned char *Pixels = stbi_load_from_memory(Encoded, Length, &X, &Y, &Stored, Channels);
  if (!Pixels || X != Width || Y != Height)
    abort();
  fwrite(Encoded, 1, Length, stdout);
  fwrite(Pixels, Channels, Width * Height, stdout);
  stbi_image_free(Pixels);
  Length = 0;
}

int main(void) {
  static unsigned char Picture[Width * Height * 4];
  for (unsigned I = 0; I < sizeof Picture; ++I)
    Picture[I] = I / 3 % Width + I / 700 * 5 + (I * 2654435761u >> 28);
  for (int Written = 1; Written <= 4; ++Written)
    for (int Read = 1; Read <= 4; ++Read) {
      stbi_write_png_to_func(append, NULL, Width, Height, Written, Picture, 0);
      readBack(Read);
      // Above 90, the colours are not subsampled.
      stbi_write_jpg_to_func(append, NULL, Width, Height, Written, Picture, 25 * Read);
      readBack(Read);
    }
}
