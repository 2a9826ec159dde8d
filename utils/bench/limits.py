#!/usr/bin/python3
"""How the time of --level=all grows with ten times the input, and its memory."""

import tempfile
from pathlib import Path

from extremes import KINDS, program
from measure import Usage, side_by_side, usage


def analyse(source: Path) -> Usage:
    return usage(["clang-fold", "--level=all", "--exit-zero", source, "--", "-w"])


with tempfile.TemporaryDirectory() as folder:
    tenth, whole = Path(folder, "tenth.c"), Path(folder, "whole.c")
    print(f"{'input':<18}{'size':>9}{'a tenth':>10}{'whole':>10}{'ratio':>7}{'memory':>11}")
    for kind, (_, size) in KINDS.items():
        tenth.write_text(program(kind, size // 10))
        whole.write_text(program(kind, size))
        small, large = side_by_side(lambda: analyse(tenth).cpu_seconds,
                                    lambda: analyse(whole).cpu_seconds, rounds=5)
        print(f"{kind:<18}{size:>9}{small:>8.2f} s{large:>8.2f} s{large / small:>7.1f}"
              f"{analyse(whole).peak_kib // 1024:>7} MiB", flush=True)
