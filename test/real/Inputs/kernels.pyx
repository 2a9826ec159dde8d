# cython: language_level=3, boundscheck=False, wraparound=False
"""Arithmetic for Cython to turn into C: its division, indexing and conversions."""

from libc.stdlib cimport calloc, free


def divisions(long a, long b):
    return a // b, a % b, a // 8 * 8 + a % 8, (a * 4 + 2) // 2, -a // 3


def tiles(unsigned int rows, unsigned int columns):
    cdef unsigned int i, n = rows * columns
    cdef long *cells = <long *>calloc(n, sizeof(long))
    for i in range(n):
        cells[i // columns * columns + i % columns] = i % 32 % 4 + (i << 3 << 2)
    result = [cells[i] for i in range(0, n, 1)]
    free(cells)
    return result


def polynomial(double x, int steps):
    cdef double total = 0
    cdef int i
    for i in range(steps - 1, -1, -1):
        total = total * x / 4.0 + (i + 1) + 2
    return total


def checksum(bytes data, shift):
    cdef unsigned long long state = 0
    cdef unsigned char byte
    for byte in data:
        state = (state * 31 + byte) & 0xFFFFFFFF & 0xFFFFFF
    return (state + shift) * 3 // 2, data[1:-1:2]
