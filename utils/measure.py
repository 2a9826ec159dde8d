"""What the benchmarks measure with, and the real code that they share."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

BUILD = Path(os.environ["FOLD_BUILD"])
PLUGIN = BUILD / "lib" / "ClangFold.so"


class Source(NamedTuple):
    path: Path
    flags: list[str]


class Usage(NamedTuple):
    cpu_seconds: float
    peak_kib: int


def stb_image(folder: Path) -> Source:
    """A copy, since nothing in a system header is analysed.

    The headers of the SIMD intrinsics are left out: they would make Clang's share look larger.
    """
    path = Path(shutil.copy("/usr/include/stb/stb_image.h", folder / "stb_image.c"))
    return Source(path, ["-DSTB_IMAGE_IMPLEMENTATION", "-DSTBI_NO_SIMD"])


def googletest_sample(folder: Path) -> Source:
    """The framework is the installed one, as in a project that uses it."""
    samples = shutil.copytree("/usr/src/googletest/googletest/samples", folder / "samples")
    return Source(Path(samples, "sample1_unittest.cc"), ["-std=c++17"])


def instructions(command: Sequence[str | Path]) -> int:
    with tempfile.NamedTemporaryFile("r") as counts:
        subprocess.run(["valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=no",
                        f"--cachegrind-out-file={counts.name}", *command],
                       check=True, capture_output=True)
        return int(re.findall(r"^summary: (\d+)", counts.read(), re.M)[0])


def usage(command: Sequence[str | Path]) -> Usage:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss)


def side_by_side(base: Callable[[], float], ours: Callable[[], float],
                 rounds: int) -> tuple[float, float]:
    """Runs the two in turn, and gives the round whose ratio is the median."""
    pairs = [(base(), ours()) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair[1] / pair[0])[rounds // 2]


def report(what: str, base: float, ours: float, unit: str, target: float) -> None:
    ratio = ours / base
    print(f"{what:<46} {base:8.1f} -> {ours:8.1f} {unit:<4} ratio {ratio:.3f}",
          f"(target {target:g}{'' if ratio <= target else ', MISSED'})", flush=True)
