"""What the differential fuzzers share: running the tools, and going through the seeds."""

import argparse
import os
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
# A rewritten guard may give a later run facts, but that must soon come to an end.
MAX_RUNS = 6


class Fault(Exception):
    """Something that clang-fold, or a program that it edited, should not have done."""

    def __init__(self, message: str, counts: Counter[str] | None = None) -> None:
        super().__init__(message)
        self.counts = counts or Counter()


def run(*command: str | Path) -> str:
    spelled = shlex.join(map(str, command))
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=HANG_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault(f"hangs: {spelled}") from None
    if result.returncode != 0:
        raise Fault(f"status {result.returncode}: {spelled}\n{result.stderr[-3000:]}")
    return result.stdout


def fix(tool: str, source: Path, flags: Sequence[str], *options: str) -> str:
    """Fixes all that can be fixed, and returns the new text."""
    run(tool, "--fix", "--level=all", "--exit-zero", "--quiet", "-j1", *options, source, "--",
        *flags)
    return source.read_text()


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description)
    result.add_argument("folder", type=Path, help="to work in; a failed seed's files stay there")
    result.add_argument("--seed", type=int, default=1, help="that of the first program")
    result.add_argument("--programs", type=int, default=1)
    result.add_argument("--jobs", type=int, default=1, help="0 for one per core")
    result.add_argument("--tool", default="clang-fold")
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
    for name, count in total.items():
        print(f"{name}: {count}")
    print(f"CPU seconds: {sum(os.times()[:4]):.0f}")
    return 1 if total["faulty programs"] or total["seeds"] < len(seeds) else 0
