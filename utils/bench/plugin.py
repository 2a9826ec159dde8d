#!/usr/bin/python3
"""What the plugin adds to an -O0 compilation, at the default level."""

import tempfile
from pathlib import Path

from measure import (PLUGIN, Source, googletest_sample, instructions, report, side_by_side,
                     stb_image, usage)


def compare(name: str, source: Source, target: float) -> None:
    plain = ["clang", "-O0", "-c", *source.flags, str(source.path), "-o", f"{source.path}.o"]
    loaded = [*plain, f"-fplugin={PLUGIN}"]
    report(f"{name}: instructions", instructions(plain) / 1e6, instructions(loaded) / 1e6,
           "M", target)
    memory = side_by_side(lambda: usage(plain).peak_kib / 1024,
                          lambda: usage(loaded).peak_kib / 1024, rounds=5)
    report(f"{name}: peak memory", *memory, "MiB", 1.05)


with tempfile.TemporaryDirectory() as folder:
    print("clang alone -> with the plugin")
    compare("stb_image.h", stb_image(Path(folder)), 1.025)
    compare("googletest sample", googletest_sample(Path(folder)), 1.01)
