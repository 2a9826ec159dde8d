#include <stddef.h>
static const size_t m = 2 + 3 * 4;
size_t width(size_t text) { return text + m; }
