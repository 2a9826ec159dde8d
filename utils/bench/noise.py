#!/usr/bin/python3
"""How much `bugs` and `cleanup` report on hand-written code, and how much of it is worth reading.

The code comes from Debian's source packages, and is split by project: the signs of intent are
tuned on one half, and the other is held out. noise-labels.tsv judges the held-out findings.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import corpus

LABELS = Path(__file__).with_name("noise-labels.tsv")
LEVELS = {"bugs": {"bugs"}, "cleanup": {"bugs", "cleanup"}}
# For the held-out half at the default level.
MOST_PER_100_000_LINES = 10
LEAST_PERCENT_WORTH = 50


class Finding(NamedTuple):
    place: str
    check: str
    level: str
    message: str


def analyse(project: corpus.Project, folder: Path) -> list[Finding]:
    done = subprocess.run(["clang-fold", "--format=json", "--quiet"], cwd=folder, text=True,
                          capture_output=True)
    # The lines of a file that was not analysed would count as quiet.
    if done.returncode not in (0, 1):
        sys.exit(f"{project.package}: {done.stderr}")
    return [Finding(f"{project.package}/{item['file']}:{item['line']}:{item['column']}",
                    item["check"], item["level"], item["message"])
            for item in json.loads(done.stdout)["findings"]]


def read_labels() -> dict[tuple[str, str], bool]:
    """Whether each finding, named by its place and its check, is worth acting on."""
    with LABELS.open(newline="") as rows:
        return {(row["place"], row["check"]): row["worth"] == "yes"
                for row in csv.DictReader(rows, delimiter="\t")}


def summarise(findings: list[Finding], lines: int, held_out: bool) -> None:
    labels = read_labels()
    for level, shown in LEVELS.items():
        keys = [(found.place, found.check) for found in findings if found.level in shown]
        text = (f"{'held out' if held_out else 'tuning'}, {level}: {len(keys)} findings in "
                f"{lines:,} lines, {len(keys) * 1e5 / lines:.1f} per 100,000")
        if held_out:
            judged = [labels[key] for key in keys if key in labels]
            text += f"; {sum(judged)} of {len(judged)} model-labelled ones are worth acting on"
        print(text)
    if held_out:
        print(f"target for cleanup: at most {MOST_PER_100_000_LINES} per 100,000, "
              f"at least {LEAST_PERCENT_WORTH}% worth acting on")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path(os.environ["FOLD_BUILD"], "corpus"),
                        help="where the sources are kept between runs")
    parser.add_argument("--half", choices=["tuning", "held-out"], help="only this half")
    parser.add_argument("-v", "--verbose", action="store_true", help="print each finding")
    args = parser.parse_args()
    for held_out in [args.half == "held-out"] if args.half else [False, True]:
        findings: list[Finding] = []
        lines = 0
        for project in corpus.PROJECTS:
            if project.held_out != held_out:
                continue
            folder = corpus.prepare(project, args.corpus)
            found, size = analyse(project, folder), corpus.count_lines(project, folder)
            print(f"{project.package:<17} {project.kind:<12} {size:8,} lines",
                  *(f"{sum(item.level in shown for item in found):4} at {level}"
                    for level, shown in LEVELS.items()), flush=True)
            for item in found if args.verbose else []:
                print(f"  {item.place}: {item.level}: {item.message} [{item.check}]")
            findings += found
            lines += size
        summarise(findings, lines, held_out)


if __name__ == "__main__":
    main()
