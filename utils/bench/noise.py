#!/usr/bin/python3
"""How much `bugs` and `cleanup` report on mature libraries. With -v, also what."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

# The most findings per 100,000 lines.
TARGETS = {"bugs": 3, "cleanup": 15}
BUG_CHECKS = {"fold-divide-before-multiply", "fold-truncated-quotient", "fold-erased-operand",
              "fold-suspicious-constant"}
SUFFIXES = {".h", ".hpp", ".inl", ".c", ".cc"}

# Maps each source file of a library to its flags.
Units = dict[Path, list[str]]

STB_FLAGS = {
    "stb_connected_components": ["-DSTBCC_GRID_COUNT_X_LOG2=10", "-DSTBCC_GRID_COUNT_Y_LOG2=10"],
    "stb_herringbone_wang_tile": ["-Wno-incompatible-pointer-types"],
    "stb_voxel_render": ["-DSTBVOX_CONFIG_MODE=1"],
}
# These compile only with code of their user's.
STB_FRAGMENTS = {"stb_textedit", "stb_tilemap_editor"}


def stb(folder: Path) -> Units:
    shutil.copytree("/usr/include/stb", folder)
    units = {}
    for header in sorted(folder.glob("*.h")):
        if header.stem in STB_FRAGMENTS:
            header.unlink()
            continue
        source = folder / f"use_{header.stem}.c"
        source.write_text(f'#include <string.h>\n#include "{header.name}"\n')
        units[source] = [f"-D{header.stem.upper()}_IMPLEMENTATION", *STB_FLAGS.get(header.stem, [])]
    return units


def xxhash(folder: Path) -> Units:
    folder.mkdir()
    source = Path(shutil.copy("/usr/include/xxhash.h", folder / "xxhash.c"))
    return {source: ["-DXXH_INLINE_ALL"]}


def glm(folder: Path) -> Units:
    shutil.copytree("/usr/include/glm", folder / "glm")
    source = folder / "use.cc"
    source.write_text("#include <glm/glm.hpp>\n#include <glm/ext.hpp>\n")
    return {source: [f"-I{folder}", "-DGLM_ENABLE_EXPERIMENTAL"]}


def googletest(folder: Path) -> Units:
    shutil.copytree("/usr/src/googletest", folder)
    flags = [f"-I{folder / part}{sub}" for part in ("googletest", "googlemock")
             for sub in ("", "/include")] + ["-DGTEST_ENABLE_CATCH_EXCEPTIONS_=1"]
    # The files named "all" only include the others.
    return {source: flags for source in sorted(folder.glob("*/*/*.cc"))
            if not source.stem.endswith(("-all", "_all_test"))}


def analyse(folder: Path, units: Units, level: str) -> list[str]:
    database = [{"directory": str(folder), "file": str(source),
                 "arguments": ["clang", "-w", *flags, "-c", str(source)]}
                for source, flags in units.items()]
    (folder / "compile_commands.json").write_text(json.dumps(database))
    done = subprocess.run(["clang-fold", f"--level={level}"], cwd=folder, text=True,
                          capture_output=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    if "-v" in sys.argv:
        print(done.stdout, end="")
    return re.findall(r": warning: .*\[(fold-[a-z-]+)\]$", done.stdout, re.M)


def count_lines(folder: Path) -> int:
    return sum(path.read_bytes().count(b"\n") for path in folder.rglob("*")
               if path.suffix in SUFFIXES)


def main() -> None:
    libraries: list[Callable[[Path], Units]] = [stb, xxhash, glm, googletest]
    lines = 0
    totals = dict.fromkeys(TARGETS, 0)
    with tempfile.TemporaryDirectory() as scratch:
        for prepare in libraries:
            folder = Path(scratch, prepare.__name__)
            units = prepare(folder)
            found = analyse(folder, units, "cleanup")
            # `bugs` shows a part of what these checks report at `cleanup`.
            bugs = analyse(folder, units, "bugs") if BUG_CHECKS.intersection(found) else []
            counts = {"bugs": len(bugs), "cleanup": len(found)}
            print(f"{prepare.__name__}: {count_lines(folder)} lines, findings {counts}")
            lines += count_lines(folder)
            totals = {level: totals[level] + counts[level] for level in TARGETS}
    for level, target in TARGETS.items():
        print(f"{level}: {totals[level]} findings in {lines} lines, "
              f"{totals[level] * 1e5 / lines:.1f} per 100,000 (target: at most {target})")


if __name__ == "__main__":
    main()
