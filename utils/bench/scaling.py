#!/usr/bin/python3
"""Measures how the tool's memory grows with a project, and how its time falls with -j."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

TOOL = Path(os.environ.get("FOLD_BUILD", "build"), "bin", "clang-fold").resolve()
SMALL, LARGE = 100, 1000
HEADERS, FUNCTIONS = 20, 10
MAX_GROWTH = 1.1
MIN_SPEEDUP = 1.8


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    largest_kib: int
    """The peak of the largest process, workers included."""
    parent_kib: int
    """The peak of the process that collects the results."""
    output: bytes


def functions(prefix: str, linkage: str) -> str:
    """Ordinary arithmetic, with nothing to report."""
    return "".join(
        f"{linkage}int {prefix}_{n}(const int *p, int n) {{\n"
        f"  int sum = 0;\n"
        f"  for (int i = 0; i < n; ++i)\n"
        f"    sum += p[i] * {n + 2} + (p[i + 1] >> 3);\n"
        f"  return sum;\n"
        f"}}\n" for n in range(FUNCTIONS))


def generate(root: Path, files: int) -> None:
    """Every file includes every header, and each header has one finding."""
    root.mkdir()
    includes = "#include <stdio.h>\n#include <stdlib.h>\n"
    for n in range(HEADERS):
        finding = f"static inline int h{n}(int x) {{ return x * 1; }}\n"
        (root / f"h{n}.h").write_text(functions(f"h{n}", "static inline ") + finding)
        includes += f'#include "h{n}.h"\n'
    for n in range(files):
        (root / f"u{n}.c").write_text(includes + functions(f"u{n}", ""))
    commands = [{"directory": str(root), "command": f"gcc -O2 -c u{n}.c", "file": f"u{n}.c"}
                for n in range(files)]
    (root / "compile_commands.json").write_text(json.dumps(commands))


def peak_of(pid: int) -> int:
    """In KiB; 0 once the process has ended."""
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1])
    return 0


def measure(root: Path, jobs: int) -> Cost:
    with tempfile.TemporaryFile() as output:
        start = time.monotonic()
        tool = subprocess.Popen([TOOL, "--exit-zero", "--no-cache", f"-j{jobs}"], cwd=root,
                                stdout=output, stderr=subprocess.DEVNULL)
        parent = 0
        while peak := peak_of(tool.pid):
            parent = peak
            time.sleep(0.02)
        _, status, usage = os.wait4(tool.pid, 0)
        seconds = time.monotonic() - start
        output.seek(0)
        text = output.read()
    if status != 0:
        sys.exit(f"clang-fold failed:\n{text.decode()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, parent, text)


def main() -> int:
    with tempfile.TemporaryDirectory() as directory:
        for files in SMALL, LARGE:
            generate(Path(directory, str(files)), files)
        runs = {(files, jobs): measure(Path(directory, str(files)), jobs)
                for files, jobs in ((SMALL, 2), (LARGE, 2), (LARGE, 1))}

    print("files  jobs  seconds  CPU seconds  largest process  collecting process")
    for (files, jobs), cost in runs.items():
        print(f"{files:5}  {jobs:4}  {cost.seconds:7.1f}  {cost.cpu_seconds:11.1f}"
              f"  {cost.largest_kib / 1024:11.1f} MiB  {cost.parent_kib / 1024:14.1f} MiB")
    small, large, serial = runs.values()
    growth = large.largest_kib / small.largest_kib
    speedup = serial.seconds / large.seconds
    same = serial.output == large.output
    print(f"peak memory, {LARGE} files against {SMALL}: {growth:.2f} (at most {MAX_GROWTH})")
    print(f"speed, -j2 against -j1: {speedup:.2f} (at least {MIN_SPEEDUP})")
    print(f"same output: {'yes' if same else 'no'}")
    return 0 if growth <= MAX_GROWTH and speedup >= MIN_SPEEDUP and same else 1


if __name__ == "__main__":
    sys.exit(main())
