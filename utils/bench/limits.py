#!/usr/bin/python3
"""How the time of --level=all grows with ten times the input, and its memory."""

import tempfile
from pathlib import Path

from extremes import KINDS, program
from measure import usage

with tempfile.TemporaryDirectory() as folder:
    source = Path(folder, "extreme.c")
    print(f"{'input':<18}{'size':>9}{'a tenth':>10}{'whole':>10}{'ratio':>7}{'memory':>11}")
    for kind, (_, size) in KINDS.items():
        runs = []
        for part in (size // 10, size):
            source.write_text(program(kind, part))
            runs.append(usage(["clang-fold", "--level=all", "--exit-zero", source, "--", "-w"]))
        small, large = runs
        print(f"{kind:<18}{size:>9}{small.cpu_seconds:>8.2f} s{large.cpu_seconds:>8.2f} s"
              f"{large.cpu_seconds / small.cpu_seconds:>7.1f}{large.peak_kib // 1024:>7} MiB",
              flush=True)
