// Try: utils/dev run examples/meter.c

int bar_width(int done, int total, int width) {
  return done / total * width;
}

int flat_index(int i, int columns) {
  return i / columns * columns + i % columns;
}
