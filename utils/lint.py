"""Checks the format of the project's sources and lints them. Run it as `utils/dev lint`."""

import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Command = list[str | Path]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def all_files() -> list[Path]:
    """What is committed, or would be by `git add`."""
    listed = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    return [path for path in map(Path, listed.split("\0")) if path.is_file()]


def compiled_files(build: Path) -> set[Path]:
    entries = json.loads((build / "compile_commands.json").read_text())
    return {Path(os.path.relpath(Path(entry["file"]).resolve(), ROOT)) for entry in entries}


def is_script(path: Path, suffixes: set[str], interpreter: bytes) -> bool:
    with path.open("rb") as file:
        first = file.readline()
    return path.suffix in suffixes or (first.startswith(b"#!") and interpreter in first)


def is_our_code(path: Path) -> bool:
    """Tests and examples are laid out for FileCheck and for the reader instead."""
    if path.parts[0] == "test":
        return path.suffix == ".h" and "Inputs" not in path.parts
    return path.suffix in (".h", ".cpp") and path.parts[0] in ("lib", "plugin", "tool")


def build_prerequisites(build: Path, jobs: int) -> None:
    """clang-tidy reads precompiled and generated headers, as the compiler does."""
    targets = output_of("ninja", "-C", build, "-t", "targets", "all")
    needed = re.findall(r"^([^/].*\.pch|[^/].*\.(?:inc|h)(?=: CUSTOM_COMMAND)): ", targets, re.M)
    subprocess.run(["ninja", "--quiet", "-C", build, f"-j{jobs}", "FoldLintScope", *needed],
                   check=True)


def commands(files: list[Path], build: Path, llvm: str) -> list[Command]:
    compiled = compiled_files(build)
    python = [path for path in files if is_script(path, {".py"}, b"python")]
    batches: list[tuple[Command, list[Path]]] = [
        ([f"clang-format-{llvm}", "--dry-run", "--Werror"],
         [path for path in files if path in compiled or is_our_code(path)]),
        (["shellcheck"], [path for path in files if is_script(path, {".sh", ".bash"}, b"sh")]),
        ([sys.executable, "-m", "flake8"], python),
        ([sys.executable, "-m", "mypy", "--cache-dir", build / "mypy"],
         [path for path in python if path.parts[0] != "test"]),
    ]
    tidy: Command = [f"clang-tidy-{llvm}", "--quiet", "-p", build,
                     f"--load={build}/lib/libFoldLintScope.so"]
    batches += [(tidy, [path]) for path in files if path in compiled]
    return [[*command, *paths] for command, paths in batches if paths]


def passes(command: Command) -> bool:
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="utils/dev lint")
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--llvm", required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("paths", nargs="*", type=Path, help="files or directories")
    args = parser.parse_args()
    chosen = [path.resolve() for path in args.paths] or [ROOT]
    for path in chosen:
        if not (path.exists() and path.is_relative_to(ROOT)):
            parser.error(f"no such file in the project: {path}")

    os.chdir(ROOT)
    files = [path for path in all_files() if any(map((ROOT / path).is_relative_to, chosen))]
    if compiled_files(args.build).intersection(files):
        build_prerequisites(args.build, args.jobs)
    with ThreadPoolExecutor(args.jobs) as pool:
        failures = list(pool.map(passes, commands(files, args.build, args.llvm))).count(False)
    print(f"lint: {len(files)} files, {failures} failed runs")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
