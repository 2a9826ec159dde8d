#!/usr/bin/python3
"""Fixes random programs, and compares what they compute before and after, under UBSan."""

import argparse
import shutil
import sys
from collections import Counter
from pathlib import Path
from random import Random

import campaign
from campaign import Fault, run
from programs import SEPARATOR, Program

HERE = Path(__file__).resolve().parent
LANGUAGES = ["c11", "c++17", "c17", "c++20"]
# That check edits nothing and takes half of the time, so only some programs meet it.
QUICK = "--checks=-fold-unsafe-reassociation"
HAS_FMA = "fma" in Path("/proc/cpuinfo").read_text().split()


def flags_for(seed: int) -> list[str]:
    """Any twelve seeds in a row pair each language with each kind of arithmetic."""
    arithmetic = ["-ffp-contract=off", "-fwrapv", "-ffp-contract=on"][seed % 3]
    return ["-w", f"-std={LANGUAGES[seed % 4]}", arithmetic, *(["-mfma"] if HAS_FMA else [])]


def sanitizers(flags: list[str]) -> list[str]:
    checks = "shift,integer-divide-by-zero,float-cast-overflow,array-bounds"
    if "-fwrapv" not in flags:
        checks += ",signed-integer-overflow"
    return [f"-fsanitize={checks}", f"-fsanitize-recover={checks}", "-fsanitize-minimal-runtime"]


def excerpt(program: Program, fixed: list[str], last: int) -> str:
    """A statement, and what leads to it in its function."""
    lines = []
    for number in range(last, 0, -1):
        old, new = program.statements[number], fixed[number]
        if number == last or not old.is_observation:
            lines.append(f"  {new}" if old.text == new else f"- {old.text}\n+ {new}")
        if "static void" in old.text:
            break
    return "\n".join(reversed(lines))


def fix(tool: str, source: Path, texts: list[str], flags: list[str], *options: str) -> list[str]:
    source.write_text(SEPARATOR.join(texts))
    fixed = campaign.fix(tool, source, flags, *options).split(SEPARATOR)
    if len(fixed) != len(texts):
        raise Fault("an edit crossed the end of a statement")
    return fixed


def fix_again(tool: str, source: Path, program: Program, fixed: list[str],
              flags: list[str]) -> tuple[list[str], list[str]]:
    """The text once it has settled, and the faults. A further run may edit a function only if
    the last one rewrote something that facts are drawn from, or an expression with a math call."""
    faults = []
    earlier = [statement.text for statement in program.statements]
    functions = program.functions
    for _ in range(campaign.MAX_RUNS):
        # The first statement is the #include.
        numbers = [0, *(number for function in functions for number in function)]
        again = list(fixed)
        for number, text in zip(numbers, fix(tool, source, [fixed[n] for n in numbers], flags,
                                             QUICK)):
            again[number] = text
        functions = [each for each in functions if any(again[n] != fixed[n] for n in each)]
        for function in functions:
            if all(program.statements[n].is_observation and "__builtin_" not in fixed[n]
                   for n in function if earlier[n] != fixed[n]):
                faults += [f"a second run edits again:\n{excerpt(program, fixed, n)}\n> {again[n]}"
                           for n in function if again[n] != fixed[n]]
        if not functions:
            return fixed, faults
        earlier, fixed = fixed, again
    raise Fault(f"the edits never end: see {source}")


def trial(args: argparse.Namespace, seed: int, folder: Path) -> Counter[str]:
    flags = flags_for(seed)
    cplusplus = "++" in flags[1]
    suffix = ".cpp" if cplusplus else ".c"
    random = Random(seed)
    program = Program(random, cplusplus, args.size)
    original = [statement.text for statement in program.statements]
    shutil.copy(HERE / "observe.h", folder)
    (folder / f"original{suffix}").write_text(SEPARATOR.join(original))

    source = folder / f"fixed{suffix}"
    first = fix(args.tool, source, original, flags, *([QUICK] if seed % 7 else []))
    fixed, unsettled = fix_again(args.tool, source, program, first, flags)
    faults = [] if args.count_unsettled else list(unsettled)
    edited = {number for number, text in enumerate(original) if text != fixed[number]}
    faults += [f"a comment is lost:\n{excerpt(program, fixed, number)}" for number in edited
               if fixed[number].count("note") != original[number].count("note")]

    # Compiling takes most of the time, so what cannot differ is left out.
    kept = [number for number, old in enumerate(program.statements)
            if number in edited or not old.is_observation]
    flags.append(f"-DOTHER={random.choice([0, 1, 1, 3])}")
    for name, texts in ("before", original), ("after", fixed):
        path = folder / (name + suffix)
        path.write_text(SEPARATOR.join(texts[number] for number in kept))
        run("clang", *flags, *sanitizers(flags), f"-DENTRY={name}", "-fno-exceptions", "-c", path,
            "-o", folder / f"{name}.o")
    run("clang++", "-fuse-ld=lld", args.folder / "runtime.o", folder / "before.o",
        folder / "after.o", "-o", folder / "compare")

    compared = set()
    for line in run(folder / "compare", str(args.inputs)).splitlines():
        kind, statement, *what = line.split(" ", 2)
        if kind == "fault":
            faults.append(f"{what[0]}\n{excerpt(program, fixed, int(statement))}")
        else:
            compared.add(int(statement))
    counts = Counter({"expressions": program.size, "edited": len(edited),
                      "edited and compared": len(edited & compared),
                      "edited by a later run": sum(map(str.__ne__, first, fixed)),
                      "edited by a later run without cause": len(unsettled)})
    if faults:
        raise Fault("\n\n".join([" ".join(flags), *faults]) + "\n", counts)
    return counts


def main() -> int:
    parser = campaign.parser(__doc__)
    parser.add_argument("--size", type=int, default=2000, help="expressions in each program")
    parser.add_argument("--inputs", type=int, default=200, help="calls of each function")
    parser.add_argument("--count-unsettled", action="store_true",
                        help="count what a second run should not have found, but do not fail")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    run("clang++", "-O1", "-w", "-c", HERE / "runtime.cpp", "-o", args.folder / "runtime.o")
    return campaign.conduct(trial, args)


if __name__ == "__main__":
    sys.exit(main())
