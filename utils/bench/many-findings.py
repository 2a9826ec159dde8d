#!/usr/bin/python3
"""The peak memory of the largest process in a run with 1,000,000 findings.

    many-findings.py [FILES...]

The findings are spread over each given number of files in turn.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

FINDINGS = 1_000_000
PER_FUNCTION = 100
TARGET_GIB = 0.6


def generate(folder: Path, files: int) -> None:
    body = "".join(f"  out[{n}] = x * 1;\n" for n in range(PER_FUNCTION))
    text = "".join(f"void f{n}(int *out, int x) {{\n{body}}}\n"
                   for n in range(FINDINGS // files // PER_FUNCTION))
    for n in range(files):
        (folder / f"generated_kernel_{n}.c").write_text(text)


def peak_gib(folder: Path) -> float:
    done = subprocess.run(["/usr/bin/time", "--format=%M", "clang-fold", "--exit-zero",
                           "--level=all", ".", "--"], cwd=folder, check=True, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if f"{FINDINGS} findings" not in done.stderr:
        sys.exit(f"expected {FINDINGS} findings:\n{done.stderr}")
    return int(done.stderr.split()[-1]) / 2**20


def main() -> None:
    for files in map(int, sys.argv[1:] or ["1000", "1"]):
        with tempfile.TemporaryDirectory() as folder:
            generate(Path(folder), files)
            peak = peak_gib(Path(folder))
        print(f"{FINDINGS:,} findings in {files:4} files: {peak:.2f} GiB",
              f"(target {TARGET_GIB}{'' if peak <= TARGET_GIB else ', MISSED'})", flush=True)


if __name__ == "__main__":
    main()
