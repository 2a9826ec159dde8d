#!/usr/bin/python3
"""Fixes random programs, and compares the old and the new text by their IR or by running them."""

import argparse
import shutil
import sys
from collections import Counter
from pathlib import Path
from random import Random

import campaign
from campaign import Fault, run
from optimised import Module
from programs import SEPARATOR, Program
from settings import Setting

HERE = Path(__file__).resolve().parent
# That check edits nothing and takes half of the time, so only some programs meet it.
QUICK = "--checks=-fold-unsafe-reassociation"


class Trial:
    """One program, from its generation to the verdict."""

    def __init__(self, args: argparse.Namespace, seed: int, folder: Path) -> None:
        self.args, self.folder = args, folder
        self.setting = Setting(seed)
        self.options = [f"--level={args.level}", *([QUICK] if seed % 29 else [])]
        if self.setting.assumption:
            self.options.append(f"--assume={self.setting.assumption}")
        self.program = Program(Random(seed), self.setting, args.size)
        self.original = [statement.text for statement in self.program.statements]
        self.fixed = self.original
        self.faults: list[str] = []
        for header in HERE.glob("*.h"):
            shutil.copy(header, folder)

    def write(self, name: str, texts: list[str]) -> Path:
        path = self.folder / (name + (".cpp" if self.setting.cplusplus else ".c"))
        path.write_text(SEPARATOR.join(texts))
        return path

    def report(self, what: str, last: int) -> None:
        """Notes a fault, with its statement and what leads to that in its function."""
        lines = []
        for number in range(last, 0, -1):
            old, new = self.program.statements[number], self.fixed[number]
            if number == last or not old.is_observation:
                lines.append(f"  {new}" if old.text == new else f"- {old.text}\n+ {new}")
            if "static void" in old.text:
                break
        self.faults.append("\n".join([what, *reversed(lines)]))

    def fix(self, name: str, texts: list[str]) -> list[str]:
        source = self.write(name, texts)
        text, withheld = campaign.fix(self.args.tool, source, self.setting.analysed(),
                                      *self.options)
        fixed = text.split(SEPARATOR)
        if len(fixed) != len(texts):
            raise Fault("an edit crossed the end of a statement")
        self.faults += withheld
        return fixed

    def edit(self) -> set[int]:
        """Fixes the program, and returns the numbers of the statements that changed."""
        self.write("original", self.original)
        self.fixed = self.fix("fixed", self.original)
        for number, again in enumerate(self.fix("again", self.fixed)):
            if again != self.fixed[number]:
                self.report(f"a second run edits again, to: {again}", number)
        edited = {number for number, old in enumerate(self.original) if old != self.fixed[number]}
        for number in edited:
            if self.fixed[number].count("note") != self.original[number].count("note"):
                self.report("a comment is lost:", number)
        return edited

    def reduced(self, name: str, texts: list[str], wanted: set[int]) -> Path:
        """Compiling takes much of the time, so what cannot differ is left out."""
        return self.write(name, self.program.with_only(texts, wanted))

    def same_code(self, edited: set[int]) -> set[int]:
        """The scenes among these that compile to the same IR as before."""
        old, new = (Module(self.reduced(name, texts, edited), self.setting.compared())
                    for name, texts in (("before", self.original), ("after", self.fixed)))
        if old.exported != new.exported:
            self.faults.append(f"other symbols: {sorted(old.exported ^ new.exported)}")
        return old.same_functions(new)

    def same_runs(self, edited: set[int]) -> set[int]:
        """The statements among these that were reached and defined, and did as before."""
        for name, texts in ("before", self.original), ("after", self.fixed):
            run("clang", *self.setting.instrumented(), f"-DENTRY={name}", f"-DSIDE={name}_fixing",
                "-c", self.reduced(name, texts, edited), "-o", self.folder / f"{name}.o")
        compare = self.folder / "compare"
        run("clang++", "-fuse-ld=lld", self.args.folder / "runtime.o", self.folder / "before.o",
            self.folder / "after.o", "-o", compare)
        compared = set()
        arguments = [self.args.inputs, self.setting.assumption, int(self.setting.widens_long)]
        for line in run(compare, *map(str, arguments)).splitlines():
            kind, statement, *what = line.split(" ", 2)
            if kind == "fault":
                self.report(what[0], int(statement))
            else:
                compared.add(int(statement))
        return compared & edited


def trial(args: argparse.Namespace, seed: int, folder: Path) -> Counter[str]:
    this = Trial(args, seed, folder)
    setting = this.setting
    edited = this.edit()
    # A function of many statements seldom keeps its IR, and a run costs less than -O2 does.
    identical = this.same_code(edited) if setting.has_scenes else set()
    compared = this.same_runs(edited - identical)
    counts = Counter({"expressions": this.program.size, "edited": len(edited),
                      "edited, with identical IR": len(identical),
                      "edited, and compared by a run": len(compared), "faults": len(this.faults)})
    if setting.assumption:
        counts[f"compared under {setting.assumption}"] = len(identical | compared)
    if this.faults:
        command = (f"fixed with {' '.join(this.options + setting.analysed())}\n"
                   f"compared with {' '.join(setting.compared())}")
        raise Fault("\n\n".join([command, *this.faults]) + "\n", counts)
    return counts


def main() -> int:
    parser = campaign.parser(__doc__)
    parser.add_argument("--size", type=int, default=2000, help="expressions in each program")
    parser.add_argument("--inputs", type=int, default=100, help="calls of each function")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    runtime = args.folder / "runtime.o"
    newest = max(source.stat().st_mtime for source in HERE.iterdir())
    if not runtime.exists() or runtime.stat().st_mtime < newest:
        run("clang++", "-std=c++20", "-O1", "-w", "-c", HERE / "runtime.cpp", "-o", runtime)
    return campaign.conduct(trial, args)


if __name__ == "__main__":
    sys.exit(main())
