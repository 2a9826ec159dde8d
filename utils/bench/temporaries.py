#!/usr/bin/python3
"""How the time of --level=generated grows with the temporaries in a function, and its memory."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Usage, side_by_side, usage

SIZE = 30_000


def chain(size: int) -> str:
    """Each temporary is read once, by the next."""
    steps = ("^ a", "+ b", "* a", "| b")
    return "unsigned t0 = a;\n" + "".join(f"unsigned t{n} = t{n - 1} {steps[n % 4]};\n"
                                          for n in range(1, size)) + f"return t{size - 1};"


def registers(size: int) -> str:
    """Two registers are used again and again, between branches."""
    return "unsigned r0, r1;\n" + "".join(
        f"r0 = a;\nr1 = {n}u;\nr0 ^= r1;\nif (b & 1) p[{n}] = r0;\n"
        for n in range(size // 3)) + "return r0;"


def analyse(body: Callable[[int], str], size: int) -> Usage:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "input.c")
        source.write_text(f"unsigned f(unsigned a, unsigned b, unsigned *p) {{\n{body(size)}\n}}\n")
        return usage(["clang-fold", "--level=generated", "--exit-zero", source, "--", "-w"])


print(f"{'input':<12}{'size':>7}{'a tenth':>10}{'whole':>10}{'ratio':>7}{'memory':>11}")
for kind in (chain, registers):
    small, large = side_by_side(lambda: analyse(kind, SIZE // 10).cpu_seconds,
                                lambda: analyse(kind, SIZE).cpu_seconds, rounds=3)
    print(f"{kind.__name__:<12}{SIZE:>7}{small:>8.2f} s{large:>8.2f} s{large / small:>7.1f}"
          f"{analyse(kind, SIZE).peak_kib // 1024:>7} MiB", flush=True)
