#!/usr/bin/python3
"""The tool's CPU time on one file, against clang-tidy with three checks of expressions."""

import tempfile
from pathlib import Path

from measure import Source, googletest_sample, report, side_by_side, stb_image, usage

CHECKS = "-*,misc-redundant-expression,readability-simplify-boolean-expr,bugprone-integer-division"


def compare(name: str, source: Source, target: float, *options: str) -> None:
    arguments = [str(source.path), "--", *source.flags]
    times = side_by_side(
        lambda: usage(["clang-tidy", f"--checks={CHECKS}", *arguments]).cpu_seconds * 1000,
        lambda: usage(["clang-fold", "--exit-zero", *options, *arguments]).cpu_seconds * 1000,
        rounds=31)
    report(f"{name}: CPU time", *times, "ms", target)


with tempfile.TemporaryDirectory() as folder:
    print("clang-tidy -> clang-fold")
    compare("googletest sample (C++)", googletest_sample(Path(folder)), 0.5)
    compare("stb_image.h (C)", stb_image(Path(folder)), 0.7)
    compare("the same with --quiet", stb_image(Path(folder)), 0.7, "--quiet")
