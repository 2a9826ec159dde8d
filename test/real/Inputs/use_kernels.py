"""Prints what the module built from kernels.pyx computes. It must be on the path."""

import importlib

kernels = importlib.import_module("kernels")
for a in -2**40, -17, -8, -1, 0, 5, 64, 2**31, 2**40 + 3:
    for b in -7, -1, 1, 3, 2**33:
        print(kernels.divisions(a, b), kernels.checksum(b"%d:%d" % (a, b), a * b))
for size in 1, 5, 13:
    print(kernels.tiles(size, 7), kernels.polynomial(size / 3, 9).hex())
