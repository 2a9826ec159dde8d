#!/usr/bin/python3
"""A second run over googletest, with nothing changed, against the first."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import report, usage


def configure(folder: Path) -> Path:
    """The libraries and the samples, as CMake builds them with GCC."""
    source = shutil.copytree("/usr/src/googletest", folder / "googletest")
    build = folder / "build"
    subprocess.run(["cmake", "-S", source, "-B", build, "-G", "Ninja", "-DCMAKE_C_COMPILER=gcc",
                    "-DCMAKE_CXX_COMPILER=g++", "-Dgtest_build_samples=ON",
                    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], check=True, capture_output=True)
    return build


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = ["clang-fold", "--exit-zero", f"-p={configure(folder)}",
                   f"--cache-dir={folder / 'cache'}"]
        first, second = (usage(command).cpu_seconds * 1000 for _ in range(2))
        entries = [entry.stat().st_size for entry in (folder / "cache").glob("llvmcache-*")]
    report("first run -> second run: CPU time", first, second, "ms", 0.02)
    print(f"{len(entries)} entries of {sum(entries) / len(entries) / 1024:.0f} KiB on average")
    return 0


if __name__ == "__main__":
    sys.exit(main())
