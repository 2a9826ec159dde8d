"""What the differential fuzzers share: running the tools, and going through the seeds."""

import argparse
import os
import re
import shlex
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

# Far more than any step needs, on however busy a machine.
HANG_SECONDS = 600
WITHHELD = re.compile(r"^.*:(\d+):\d+: (?:note: )?(.* fix is withheld.*)", re.MULTILINE)


class Fault(Exception):
    """Something that clang-fold, or a program that it edited, should not have done."""

    def __init__(self, message: str, counts: Counter[str] | None = None) -> None:
        super().__init__(message)
        self.counts = counts or Counter()


def run(*command: str | Path) -> str:
    """Returns what the command prints to standard output, and then to standard error."""
    spelled = shlex.join(map(str, command))
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=HANG_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault(f"hangs: {spelled}") from None
    if result.returncode != 0:
        raise Fault(f"status {result.returncode}: {spelled}\n{result.stderr[-3000:]}")
    return result.stdout + result.stderr


def fix(tool: str, source: Path, flags: Sequence[str], *options: str) -> tuple[str, list[str]]:
    """Fixes all that can be fixed. Returns the new text, and the fixes that the tool withheld.

    With one unit and no warnings, only the comparison after the edit withholds a fix. That is a
    fault too, since the plugin and the editor would have offered it."""
    lines = source.read_text().split("\n")
    report = run(tool, "--fix", "--exit-zero", "--quiet", "-j1", *options, source, "--", *flags)
    return source.read_text(), [f"{reason}\n  {line}: {''.join(lines[int(line) - 1:int(line)])}"
                                for line, reason in WITHHELD.findall(report)]


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description)
    result.add_argument("folder", type=Path, help="to work in; a failed seed's files stay there")
    result.add_argument("--seed", type=int, default=1, help="that of the first program")
    result.add_argument("--programs", type=int, default=1)
    result.add_argument("--jobs", type=int, default=1, help="0 for one per core")
    result.add_argument("--tool", default="clang-fold")
    result.add_argument("--level", default="all")
    return result


Trial = Callable[[argparse.Namespace, int, Path], Counter[str]]


def attempt(trial: Trial, args: argparse.Namespace, seed: int) -> Counter[str]:
    folder = args.folder / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        counts = trial(args, seed, folder)
    except Fault as fault:
        print(f"FAULT with --seed={seed}, in {folder}: {fault}", flush=True)
        return fault.counts + Counter({"faulty programs": 1})
    shutil.rmtree(folder)
    return counts


def conduct(trial: Trial, args: argparse.Namespace) -> int:
    """Runs the trial on each seed, prints the sums of its counts, and returns the exit status."""
    total = Counter({"seeds": 0, "faulty programs": 0})
    seeds = range(args.seed, args.seed + args.programs)
    with ProcessPoolExecutor(args.jobs or None) as pool:
        try:
            for counts in pool.map(partial(attempt, trial, args), seeds):
                total.update(counts, seeds=1)
        except KeyboardInterrupt:
            pool.shutdown(cancel_futures=True)
    for name, count in sorted(total.items()):
        print(f"{name}: {count}")
    print(f"CPU seconds: {sum(os.times()[:4]):.0f}")
    return 1 if total["faulty programs"] or total["seeds"] < len(seeds) else 0
