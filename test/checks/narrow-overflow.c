// RUN: %expect %s -- -std=c17 -ffreestanding --target=msp430 -fwrapv
// `int` has 16 bits on this target, and `long` 32.

#include <stdint.h>
uint32_t area(uint16_t w, uint16_t h) { return w * h; } // WARNS(fold-overflow): '(uint32_t)w * h'
long millis(int s) { return s * 1000; } // WARNS(fold-overflow): from s = 33
long small(uint8_t n) { return n * 100; } // KEPT: it fits
uint32_t word(const uint8_t *p) { return p[2] << 16 | p[0]; } // WARNS(fold-overflow): '(uint32_t)p[2] << 16'
uint32_t sign(const uint8_t *p) { return p[1] << 8 | p[0]; } // WARNS(fold-overflow): gives 0xffff8000
long scaled(uint16_t sample) { return 165 * sample / 65536; } // WARNS(fold-erased-operand): at most 65535
long minutes(void) { return 5 * 60 * 1000; } // WARNS(fold-suspicious-constant): constant overflows 'int'
